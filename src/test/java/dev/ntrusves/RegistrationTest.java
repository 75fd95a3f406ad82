package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.deserialize;
import static dev.ntrusves.support.Jca.factory;
import static dev.ntrusves.support.Jca.installed;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.serialize;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.support.SeededRandom;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Date;
import java.util.List;
import java.util.ServiceLoader;
import javax.crypto.Cipher;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The provider's table of services, its generators, and the JDK's classes that find them by identifier. */
class RegistrationTest {
    private static final char[] PASSWORD = "changeit".toCharArray();

    /** Returns a certificate for the key, parsed by the JDK. It is signed anew, because the JDK caches by content. */
    static Certificate certificate(PublicKey key, int keyUsage) throws Exception {
        X500Name name = new X500Name("CN=test");
        PrivateKey signer = KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate();
        byte[] encoded = new X509v3CertificateBuilder(
                        name,
                        BigInteger.ONE,
                        new Date(0),
                        new Date(0),
                        name,
                        SubjectPublicKeyInfo.getInstance(key.getEncoded()))
                .addExtension(Extension.keyUsage, true, new KeyUsage(keyUsage))
                .build(new JcaContentSignerBuilder("SHA256withECDSA").build(signer))
                .getEncoded();
        return CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
    }

    @Test
    void theProviderIsFoundAndDescribesItself() throws Exception {
        assertTrue(ServiceLoader.load(Provider.class).stream().anyMatch(found -> found.type() == NtruProvider.class));
        assertEquals("NTRU", PROVIDER.getName());
        assertEquals(Ntru.usesVectorApi(), PROVIDER.getInfo().contains("Vector API"));
        String declared = "<artifactId>ntrusves</artifactId><version>" + PROVIDER.getVersionStr() + "</version>";
        assertTrue(Files.readString(Path.of("pom.xml")).replaceAll("\\s", "").contains(declared));
        assertNotNull(Cipher.getInstance("NTRUSVES", deserialize(serialize(PROVIDER), Provider.class)));
    }

    @Test
    void everyServiceCanBeMadeAndAcceptsAnyKeyClass() throws Exception {
        for (Provider.Service service : PROVIDER.getServices()) {
            assertEquals(
                    service.getClassName(), service.newInstance(null).getClass().getName());
            assertNull(service.getAttribute("SupportedKeyClasses"));
            assertThrows(InvalidParameterException.class, () -> service.newInstance("parameter"));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.KeyEncodingTest#shapes")
    void bothSpellingsOfAnIdentifierLeadToTheAlgorithm(String set) throws Exception {
        PublicKey key = KeyEncodingTest.pairOf(set).getPublic();
        String oid = SubjectPublicKeyInfo.getInstance(key.getEncoded())
                .getAlgorithm()
                .getAlgorithm()
                .getId();
        for (String alias : List.of(oid, "OID." + oid)) {
            assertEquals(
                    key.getAlgorithm(), PROVIDER.getService("KeyFactory", alias).getAlgorithm());
            assertEquals(
                    key.getAlgorithm(), PROVIDER.getService("Cipher", alias).getAlgorithm());
        }
    }

    @Test
    void everyNameBehindAnIdentifierIsAKeyFactory() {
        List<String> aliases = PROVIDER.stringPropertyNames().stream()
                .filter(name -> name.contains(".OID."))
                .toList();
        assertFalse(aliases.isEmpty());
        aliases.forEach(alias -> assertNotNull(PROVIDER.getService("KeyFactory", PROVIDER.getProperty(alias)), alias));
    }

    @ParameterizedTest
    @CsvSource({"ees251ep6, PKCS12", "ees677ep1, JKS", "ntruhps2048677, JCEKS", "bc-APR2011_439, PKCS12"})
    void keystoresAndCertificatesReturnOurKeys(String set, String type) throws Throwable {
        KeyPair pair = KeyEncodingTest.pairOf(set);
        installed(List.of(PROVIDER), () -> {
            Certificate[] chain = {certificate(pair.getPublic(), KeyUsage.keyEncipherment)};
            assertEquals(pair.getPublic(), chain[0].getPublicKey());
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            store.setKeyEntry("me", pair.getPrivate(), PASSWORD, chain);
            KeyStore.Entry entry = store.getEntry("me", new KeyStore.PasswordProtection(PASSWORD));
            assertEquals(
                    pair.getPrivate(), factory(set).translateKey(((KeyStore.PrivateKeyEntry) entry).getPrivateKey()));
        });
    }

    @Test
    void aCertificateParsedWithoutTheProviderStillWorksWithinItsKeyUsage() throws Exception {
        KeyPair pair = pair("ees251ep6");
        Certificate certificate = certificate(pair.getPublic(), KeyUsage.dataEncipherment);
        assertFalse(certificate.getPublicKey() instanceof NtruKey);
        Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
        cipher.init(ENCRYPT_MODE, certificate);
        assertArrayEquals(new byte[5], Ntru.standard().decrypt(pair.getPrivate(), cipher.doFinal(new byte[5])));
        assertThrows(InvalidKeyException.class, () -> cipher.init(WRAP_MODE, certificate));
    }

    @Test
    void aCertificateForKeyEnciphermentAloneWrapsButEncryptsOnlyThroughItsKey() throws Exception {
        KeyPair pair = pair("ntruhps2048677");
        Certificate certificate = certificate(pair.getPublic(), KeyUsage.keyEncipherment);
        Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM", PROVIDER);
        cipher.init(WRAP_MODE, certificate);
        assertRefused(InvalidKeyException.class, () -> cipher.init(ENCRYPT_MODE, certificate), "Wrong key usage");
        cipher.init(ENCRYPT_MODE, certificate.getPublicKey());
        assertArrayEquals(new byte[5], Ntru.standard().open(pair.getPrivate(), cipher.doFinal(new byte[5])));
    }

    @ParameterizedTest
    @CsvSource({
        "NTRUSVES, , ees677ep1", "NTRUSVES, 128, ees677ep1",
        "NTRUSVES, 192, ees1087ep2", "NTRUSVES, 256, ees1499ep1",
        "NTRU, , ntruhps2048677", "NTRU, 128, ntruhps2048677",
        "NTRU, 192, ntruhps40961229", "NTRU, 256, ntruhrss1373",
        "EES401EP2, , ees401ep2", "ees677ep1, 128, ees677ep1",
        "1.3.6.1.4.1.22554.5.5.4, , ntruhrss701", "1.3.6.1.4.1.8342.1.1.2.46, , ees401ep2"
    })
    void generatorsChooseTheirSet(String algorithm, Integer strength, String expected) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, PROVIDER);
        if (strength != null) {
            generator.initialize(strength);
        }
        PublicKey first = generator.generateKeyPair().getPublic();
        assertEquals(expected, ((NtruKey) first).getParameterSet().name());
        assertNotEquals(first, generator.generateKeyPair().getPublic());
    }

    @Test
    void svesKeysComeFromTheGivenSourceAlone() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", PROVIDER);
        generator.initialize(new NamedParameterSpec("Ees401Ep2"), new SeededRandom("ees401ep2shared"));
        assertEquals(pair("ees401ep2").getPrivate(), generator.generateKeyPair().getPrivate());
    }

    @ParameterizedTest
    @CsvSource({
        "NTRUSVES, nonsense, Unknown parameter set nonsense, ees677ep1",
        "NTRUSVES, ees587ep1, ees587ep1-binary, ees587ep1-ternary",
        "NTRUSVES, bc-APR2011_743, not generated, ees677ep1",
        "NTRUSVES, ntruhrss701, algorithm NTRU, ees677ep1",
        "NTRU, ees677ep1, algorithm NTRUSVES, ntruhps2048677",
        "ees401ep1, ees401ep2, only ees401ep1, not ees401ep2"
    })
    void generatorsSayWhatTheyCanMake(String algorithm, String set, String cause, String advice) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, PROVIDER);
        assertRefused(
                InvalidAlgorithmParameterException.class,
                () -> generator.initialize(new NamedParameterSpec(set)),
                cause,
                advice);
    }

    private record Named(String getName) implements AlgorithmParameterSpec {}

    private record Numbered(int getName) implements AlgorithmParameterSpec {}

    private record Broken() implements AlgorithmParameterSpec {
        public String getName() {
            throw new IllegalStateException("no name yet");
        }
    }

    @Test
    void anySpecWithGetNameNamesASet() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", PROVIDER);
        generator.initialize(new Named("EES401EP2"), new SeededRandom("ees401ep2shared"));
        assertEquals(pair("ees401ep2").getPrivate(), generator.generateKeyPair().getPrivate());

        var refused = InvalidAlgorithmParameterException.class;
        assertRefused(refused, () -> generator.initialize(new Named("nonsense")), "Unknown parameter set nonsense");
        assertRefused(refused, () -> generator.initialize(new Named("ntruhrss701")), "algorithm NTRU");
        for (AlgorithmParameterSpec spec :
                List.of(new Named(null), new Numbered(677), new Broken(), Multiplication.BAILEY)) {
            assertRefused(
                    refused, () -> generator.initialize(spec), spec.getClass().getName(), "getName()");
        }
    }

    @Test
    void otherSizesAndSpecsAreRefused() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("ees677ep1", PROVIDER);
        assertRefused(InvalidParameterException.class, () -> generator.initialize(2048), "128, 192 or 256");
        assertRefused(InvalidParameterException.class, () -> generator.initialize(256), "only ees677ep1");
        assertThrows(InvalidAlgorithmParameterException.class, () -> generator.initialize(Multiplication.BAILEY));
        assertThrows(InvalidAlgorithmParameterException.class, () -> generator.initialize(null));
        assertThrows(NoSuchAlgorithmException.class, () -> KeyPairGenerator.getInstance("bc-APR2011_743", PROVIDER));
    }
}
