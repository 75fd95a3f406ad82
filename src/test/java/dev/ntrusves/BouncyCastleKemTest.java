package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.factory;
import static dev.ntrusves.support.Jca.installed;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static javax.crypto.Cipher.SECRET_KEY;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.SeededRandom;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, encapsulations and wrapped keys cross to and from the live Bouncy Castle. */
class BouncyCastleKemTest {
    private static final Provider THEIRS = new BouncyCastlePQCProvider();
    private static final SecretKey PAYLOAD = new SecretKeySpec(new SeededRandom("payload").bytes(20), "HmacSHA1");

    // Equal random bytes are not compared: Bouncy Castle's HPS sampler now and then departs from the reference.
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ntruhps2048509",
                "ntruhps2048677",
                "ntruhps4096821",
                "ntruhps40961229",
                "ntruhrss701",
                "ntruhrss1373"
            })
    void eitherSideUsesTheOthersKeysInBothProviderOrders(String set) throws Throwable {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", THEIRS);
        generator.initialize(new NamedParameterSpec(set), new SeededRandom(set));
        KeyPair madeByThem = generator.generateKeyPair();
        KeyPair madeByUs = pair(set);
        KeyPair theirCopy = reencoded(madeByUs, THEIRS);
        KeyPair ourCopy = reencoded(madeByThem, PROVIDER);
        assertEquals(ourCopy.getPublic(), ((NtruPrivateKey) ourCopy.getPrivate()).getPublicKey());

        exchange(PROVIDER, madeByThem.getPublic(), THEIRS, madeByThem.getPrivate());
        exchange(THEIRS, madeByThem.getPublic(), PROVIDER, madeByThem.getPrivate());
        exchange(PROVIDER, madeByUs.getPublic(), THEIRS, theirCopy.getPrivate());
        exchange(THEIRS, theirCopy.getPublic(), PROVIDER, madeByUs.getPrivate());

        for (List<Provider> order : List.of(List.of(PROVIDER, THEIRS), List.of(THEIRS, PROVIDER))) {
            installed(order, () -> {
                KEM kem = KEM.getInstance("NTRU");
                for (KeyPair keys : List.of(
                        new KeyPair(madeByUs.getPublic(), theirCopy.getPrivate()),
                        new KeyPair(theirCopy.getPublic(), madeByUs.getPrivate()))) {
                    KEM.Encapsulated sent =
                            kem.newEncapsulator(keys.getPublic()).encapsulate();
                    assertEquals(
                            sent.key(), kem.newDecapsulator(keys.getPrivate()).decapsulate(sent.encapsulation()));
                }
                PublicKey certified = RegistrationTest.certificate(madeByUs.getPublic(), KeyUsage.keyEncipherment)
                        .getPublicKey();
                assertEquals(order.get(0) == PROVIDER, certified instanceof NtruKey, "the first provider decodes");
                assertEquals(madeByUs.getPublic(), factory("NTRU").translateKey(certified));
            });
        }
    }

    @Test
    void theirSpecGivesItsSetInBothProviderOrders() throws Throwable {
        for (List<Provider> order : List.of(List.of(PROVIDER, THEIRS), List.of(THEIRS, PROVIDER))) {
            installed(order, () -> {
                KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU");
                generator.initialize(NTRUParameterSpec.ntruhrss701, new SeededRandom("spec"));
                assertEquals(order.get(0), generator.getProvider());
                NtruKey key = (NtruKey)
                        factory("NTRU").translateKey(generator.generateKeyPair().getPublic());
                assertEquals("ntruhrss701", key.getParameterSet().name());
            });
        }
    }

    /** The documentation relies on this when it asks for a set by name. */
    @Test
    void theyHaveNoServiceUnderTheNameOfASet() {
        for (Provider theirs : List.of(THEIRS, new BouncyCastleProvider())) {
            for (Provider.Service ours : PROVIDER.getServices()) {
                if (!ours.getAlgorithm().equals("NTRU")) {
                    assertNull(theirs.getService(ours.getType(), ours.getAlgorithm()));
                }
            }
        }
    }

    @Test
    void aPublicKeyInsideAnOctetStringIsReadAsBouncyCastleReadsIt() throws Exception {
        PublicKey key = pair("ntruhps2048509").getPublic();
        AlgorithmIdentifier id =
                SubjectPublicKeyInfo.getInstance(key.getEncoded()).getAlgorithm();
        X509EncodedKeySpec spec =
                new X509EncodedKeySpec(new SubjectPublicKeyInfo(id, new DEROctetString(raw(key))).getEncoded());
        assertArrayEquals(
                KeyFactory.getInstance("NTRU", THEIRS).generatePublic(spec).getEncoded(),
                factory("NTRU").generatePublic(spec).getEncoded());
    }

    private static KeyPair reencoded(KeyPair pair, Provider provider) throws GeneralSecurityException {
        KeyFactory factory = KeyFactory.getInstance("NTRU", provider);
        PublicKey publicKey =
                factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
        PrivateKey privateKey = factory.generatePrivate(
                new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded()));
        assertArrayEquals(pair.getPublic().getEncoded(), publicKey.getEncoded());
        assertArrayEquals(pair.getPrivate().getEncoded(), privateKey.getEncoded());
        return new KeyPair(publicKey, privateKey);
    }

    private static void exchange(Provider sender, PublicKey publicKey, Provider receiver, PrivateKey privateKey)
            throws GeneralSecurityException {
        KEM.Encapsulated sent =
                KEM.getInstance("NTRU", sender).newEncapsulator(publicKey).encapsulate();
        SecretKey received =
                KEM.getInstance("NTRU", receiver).newDecapsulator(privateKey).decapsulate(sent.encapsulation());
        assertArrayEquals(sent.key().getEncoded(), received.getEncoded());

        Cipher wrapper = Cipher.getInstance("NTRU", sender);
        wrapper.init(WRAP_MODE, publicKey);
        Cipher unwrapper = Cipher.getInstance("NTRU", receiver);
        unwrapper.init(UNWRAP_MODE, privateKey);
        assertEquals(PAYLOAD, unwrapper.unwrap(wrapper.wrap(PAYLOAD), "HmacSHA1", SECRET_KEY));
    }
}
