package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.factory;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.rawPublic;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.spec.RawKeySpec;
import dev.ntrusves.support.EverySet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.BERSequence;
import org.bouncycastle.asn1.DERBMPString;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.DERTaggedObject;
import org.bouncycastle.asn1.pkcs.Attribute;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** X.509, PKCS#8 and raw keys: what is written, what is read, and what is refused. */
class KeyEncodingTest {
    private static final HexFormat HEX = HexFormat.of();

    /** One set for each shape of key. */
    static List<String> shapes() {
        return List.of("ntruhps2048509", "ntruhrss701-2017", "ees401ep2", "ees251ep7", "bc-APR2011_439_FAST");
    }

    static KeyPair pairOf(String set) throws GeneralSecurityException {
        return set.matches("(bc|sf)-.*") ? EverySet.newPair(set) : pair(set);
    }

    // Buchmann, Döring and Lindner, Table 2.
    @ParameterizedTest
    @CsvSource({
        "ees251ep6, 218, 296", "ees251ep7, 194, 548",
        "ees347ep2, 529, 740", "ees347ep3, 462, 740",
        "ees397ep1, 595, 840", "ees397ep2, 518, 840",
        "ees491ep1, 723, 1028", "ees491ep2, 630, 1028",
        "ees587ep1-binary, 853, 1220", "ees587ep2, 738, 1220",
        "ees787ep1, 1118, 1620", "ees787ep2, 969, 1620"
    })
    void binaryKeysHaveThePapersSizes(String set, int privateBytes, int publicBytes) {
        assertEquals(privateBytes, pair(set).getPrivate().getEncoded().length);
        assertEquals(publicBytes, pair(set).getPublic().getEncoded().length);
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.support.Jca#generatedSets")
    void everyFormOfEverySetReadsBack(String name) throws Exception {
        KeyPair pair = pair(name);
        ParameterSet set = PROVIDER.parameterSet(name);
        KeyFactory general = factory(set.algorithm());
        assertEquals(
                pair.getPublic(),
                general.generatePublic(general.getKeySpec(pair.getPublic(), X509EncodedKeySpec.class)));
        assertEquals(
                pair.getPrivate(),
                general.generatePrivate(general.getKeySpec(pair.getPrivate(), PKCS8EncodedKeySpec.class)));

        KeyFactory own = factory(name);
        EncodedKeySpec rawPublic = own.getKeySpec(pair.getPublic(), EncodedKeySpec.class);
        EncodedKeySpec rawPrivate = own.getKeySpec(pair.getPrivate(), RawKeySpec.class);
        assertEquals("RAW", rawPublic.getFormat());
        assertEquals(set.publicKeyBytes(), rawPublic.getEncoded().length);
        assertEquals(set.privateKeyBytes(), rawPrivate.getEncoded().length);
        assertEquals(pair.getPublic(), own.generatePublic(rawPublic));
        assertEquals(pair.getPublic(), ((NtruPrivateKey) own.generatePrivate(rawPrivate)).getPublicKey());
    }

    @ParameterizedTest
    @CsvSource({
        "ntruhrss701-2017, 2.25.2187583765837599336712246730,",
        "ees587ep1-binary, 2.25.2087278341321585354869754633, ees587ep1",
        "bc-APR2011_439, 2.25.2443916864773281058675165996, bc-APR2011_439"
    })
    void ourIdentifiersHaveNoParameters(String set, String oid, String writtenName) throws Exception {
        SubjectPublicKeyInfo info = publicInfo(set);
        assertEquals(new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid)), info.getAlgorithm());
        assertEquals(info.getAlgorithm(), privateInfo(set).getPrivateKeyAlgorithm());
        byte[] raw = raw(pairOf(set).getPublic());
        byte[] expected = writtenName == null ? raw : der(new DERIA5String(writtenName), new DEROctetString(raw));
        assertArrayEquals(expected, info.getPublicKeyData().getOctets());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ntruhrss701-2017", "ees251ep7", "bc-APR2011_439_FAST", "ntruhps2048509"})
    void theNullThatJdk17AddsIsAcceptedButNoOtherParameter(String set) throws Exception {
        ASN1ObjectIdentifier oid = publicInfo(set).getAlgorithm().getAlgorithm();
        ASN1Encodable withNull = new AlgorithmIdentifier(oid, DERNull.INSTANCE);
        ASN1Encodable bits = publicInfo(set).getPublicKeyData();
        assertArrayEquals(
                pairOf(set).getPublic().getEncoded(), x509(der(withNull, bits)).getEncoded());
        assertEquals(
                pairOf(set).getPrivate(),
                pkcs8(der(new ASN1Integer(0), withNull, privateInfo(set).getPrivateKey())));
        refusePublic(der(new AlgorithmIdentifier(oid, new ASN1Integer(1)), bits), "no algorithm parameters");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void anAttachedPublicKeyMustMatch(String set) throws Exception {
        AlgorithmIdentifier id = publicInfo(set).getAlgorithm();
        ASN1Encodable secret = privateInfo(set).getPrivateKey();
        ASN1Encodable attached = new DERTaggedObject(false, 1, publicInfo(set).getPublicKeyData());
        assertEquals(pairOf(set).getPrivate(), pkcs8(der(new ASN1Integer(1), id, secret, attached)));

        byte[] bits = publicInfo(set).getPublicKeyData().getOctets();
        ASN1Encodable other = new DERTaggedObject(false, 1, new DERBitString(flip(bits, 8 * 101)));
        refusePrivate(der(new ASN1Integer(1), id, secret, other));
        refusePrivate(der(new ASN1Integer(0), id, secret, attached), "version");
        refusePrivate(der(new ASN1Integer(1), id, secret), "version");
        refusePrivate(der(new ASN1Integer(1), id, secret, new DERTaggedObject(true, 1, secret)), "[1]");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void attributesAreReadAndDropped(String set) throws Exception {
        PrivateKeyInfo bare = privateInfo(set);
        AlgorithmIdentifier id = bare.getPrivateKeyAlgorithm();
        byte[] publicKey = publicInfo(set).getPublicKeyData().getOctets();
        ASN1Encodable[] all = {
            new Attribute(PKCSObjectIdentifiers.pkcs_9_at_friendlyName, new DERSet(new DERBMPString("mine"))),
            new Attribute(PKCSObjectIdentifiers.pkcs_9_at_localKeyId, new DERSet(new DEROctetString(new byte[4])))
        };
        for (int count = 0; count <= all.length; count++) {
            DERSet attributes = new DERSet(Arrays.copyOf(all, count));
            for (byte[] attached : Arrays.asList(null, publicKey)) {
                byte[] encoded = new PrivateKeyInfo(id, bare.parsePrivateKey(), attributes, attached).getEncoded();
                assertArrayEquals(bare.getEncoded(), pkcs8(encoded).getEncoded());
            }
        }
        for (ASN1Encodable bad : List.of(new DERSet(DERNull.INSTANCE), new DEROctetString(new byte[2]))) {
            ASN1Encodable tagged = new DERTaggedObject(false, 0, bad);
            refusePrivate(der(new ASN1Integer(0), id, bare.getPrivateKey(), tagged), "attributes");
        }
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void onlyExactDerIsRead(String set) throws Exception {
        byte[] x509 = pairOf(set).getPublic().getEncoded();
        byte[] pkcs8 = pairOf(set).getPrivate().getEncoded();
        refusePublic(Arrays.copyOf(x509, x509.length - 1), "not valid DER");
        refusePublic(Arrays.copyOf(x509, x509.length + 1), "left over");
        refusePrivate(Arrays.copyOf(pkcs8, pkcs8.length - 1), "not valid DER");
        refusePrivate(Arrays.copyOf(pkcs8, pkcs8.length + 1), "left over");
        refusePublic(new BERSequence(ASN1Sequence.getInstance(x509).toArray()).getEncoded(), "BER");
        refusePrivate(new BERSequence(ASN1Sequence.getInstance(pkcs8).toArray()).getEncoded(), "BER");
        byte[] longLength = ByteBuffer.allocate(x509.length + 1)
                .put(HEX.parseHex("308300"))
                .put(x509, 2, x509.length - 2)
                .array();
        refusePublic(longLength);
        refusePublic(pkcs8, "X.509");
        refusePrivate(x509, "PKCS#8");

        byte[] bits = publicInfo(set).getPublicKeyData().getOctets();
        AlgorithmIdentifier id = publicInfo(set).getAlgorithm();
        refusePublic(der(id, new DERBitString(bits, 1)), "whole bytes");
        refusePublic(der(id, new DERBitString(Arrays.copyOf(bits, bits.length + 1))));
        byte[] secret = privateInfo(set).getPrivateKey().getOctets();
        refusePrivate(der(new ASN1Integer(0), id, new DEROctetString(Arrays.copyOf(secret, secret.length + 1))));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void damageToTheFramingNeverEscapesUncheckedOrGivesTheSameKey(String set) throws Exception {
        KeyPair pair = pairOf(set);
        int refused = 0;
        for (int bit = 0; bit < 8 * 56; bit += 3) {
            try {
                assertNotEquals(pair.getPublic(), x509(flip(pair.getPublic().getEncoded(), bit)));
            } catch (InvalidKeySpecException e) {
                refused++;
            }
            try {
                assertNotEquals(pair.getPrivate(), pkcs8(flip(pair.getPrivate().getEncoded(), bit)));
            } catch (InvalidKeySpecException e) {
                refused++;
            }
        }
        assertTrue(refused > 150);
    }

    @Test
    void inputThatIsNoKeyIsNamed() throws Exception {
        refusePublic(new byte[0], "0 bytes");
        refusePublic("-----BEGIN PUBLIC KEY-----".getBytes(UTF_8), "PEM");
        refusePublic(HEX.parseHex("30847fffffff00"), "not valid DER");
        refusePublic(HEX.parseHex("3080".repeat(4000)), "not valid DER");
        refusePrivate(HEX.parseHex("3080".repeat(40_000)), "80000 bytes");
        refusePublic(
                KeyPairGenerator.getInstance("X25519")
                        .generateKeyPair()
                        .getPublic()
                        .getEncoded(),
                "1.3.101.110");

        ASN1ObjectIdentifier designers = publicInfo("ees401ep2").getAlgorithm().getAlgorithm();
        ASN1Encodable bits = publicInfo("ees401ep2").getPublicKeyData();
        refusePublic(der(new AlgorithmIdentifier(designers), bits), "parameter");
        ASN1Encodable kemOid = publicInfo("ntruhps2048509").getAlgorithm().getAlgorithm();
        refusePublic(der(new AlgorithmIdentifier(designers, kemOid), bits), "Unknown NTRUSVES parameter set");
        ASN1Encodable misnamed = new DERBitString(der(new DERIA5String("ees401ep2"), new DEROctetString(new byte[9])));
        refusePublic(der(publicInfo("ees251ep7").getAlgorithm(), misnamed), "Unknown parameter set ees401ep2");
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void rawKeysAreValidated(String set) throws Exception {
        byte[] publicKey = raw(pairOf(set).getPublic());
        byte[] privateKey = raw(pairOf(set).getPrivate());
        byte[] zero = Arrays.copyOf(Arrays.copyOf(publicKey, set.equals("ees401ep2") ? 5 : 0), publicKey.length);
        byte[] topBits = publicKey.clone();
        topBits[topBits.length - 1] = topBits[topBits.length - 2] = -1; // spare bits, or a coefficient beyond q
        for (byte[] bad : List.of(zero, topBits, Arrays.copyOf(publicKey, publicKey.length + 1), privateKey)) {
            assertThrows(InvalidKeySpecException.class, () -> rawPublic(set, bad));
        }
        byte[] outOfRange = privateKey.clone();
        int secretAt = set.startsWith("ntru") || set.equals("ees251ep7") ? 0 : publicKey.length;
        outOfRange[secretAt] = outOfRange[secretAt + 1] = -1;
        for (byte[] bad : List.of(outOfRange, Arrays.copyOf(privateKey, privateKey.length - 1), publicKey)) {
            assertThrows(InvalidKeySpecException.class, () -> rawPrivate(set, bad));
        }
    }

    @Test
    void factoriesKeepToTheirAlgorithmAndSet() throws Exception {
        PublicKey sves = pair("ees401ep1").getPublic();
        X509EncodedKeySpec spec = new X509EncodedKeySpec(sves.getEncoded());
        Class<InvalidKeySpecException> refusal = InvalidKeySpecException.class;
        assertRefused(refusal, () -> factory("NTRU").generatePublic(spec), "algorithm NTRUSVES");
        assertRefused(refusal, () -> factory("ees401ep2").generatePublic(spec), "ees401ep1", "ees401ep2");
        assertThrows(refusal, () -> rawPublic("ees401ep2", raw(sves))); // as long, but its header names the set
        assertRefused(refusal, () -> rawPublic("NTRUSVES", raw(sves)), "set's name");
        assertRefused(refusal, () -> factory("NTRUSVES").generatePrivate(spec), "PKCS8EncodedKeySpec");
        assertRefused(refusal, () -> factory("NTRUSVES").generatePublic(null), "null");
        assertThrows(refusal, () -> factory("NTRUSVES").getKeySpec(sves, PKCS8EncodedKeySpec.class));
        assertThrows(refusal, () -> factory("NTRUSVES").getKeySpec(sves, RSAPublicKeySpec.class));
        assertThrows(InvalidKeyException.class, () -> factory("NTRU").translateKey(sves));
    }

    @Test
    void anySpecInTheRawFormatIsTaken() throws Exception {
        PublicKey key = pair("ntruhps2048509").getPublic();
        EncodedKeySpec foreign = new EncodedKeySpec(raw(key)) {
            @Override
            public String getFormat() {
                return "RAW";
            }
        };
        assertEquals(key, factory("NTRUHPS2048509").generatePublic(foreign));

        RawKeySpec ours = new RawKeySpec(raw(key));
        ours.destroy();
        assertTrue(ours.isDestroyed());
        assertRefused(
                InvalidKeySpecException.class, () -> factory("ntruhps2048509").generatePublic(ours), "destroyed");
    }

    private static SubjectPublicKeyInfo publicInfo(String set) throws GeneralSecurityException {
        return SubjectPublicKeyInfo.getInstance(pairOf(set).getPublic().getEncoded());
    }

    private static PrivateKeyInfo privateInfo(String set) throws GeneralSecurityException {
        return PrivateKeyInfo.getInstance(pairOf(set).getPrivate().getEncoded());
    }

    private static byte[] der(ASN1Encodable... elements) throws IOException {
        return new DERSequence(elements).getEncoded();
    }

    private static PublicKey x509(byte[] encoded) throws InvalidKeySpecException {
        return Ntru.standard().decodePublicKey(encoded);
    }

    private static PrivateKey pkcs8(byte[] encoded) throws InvalidKeySpecException {
        return Ntru.standard().decodePrivateKey(encoded);
    }

    private static void refusePublic(byte[] encoded, String... words) {
        assertRefused(InvalidKeySpecException.class, () -> x509(encoded), words);
    }

    private static void refusePrivate(byte[] encoded, String... words) {
        assertRefused(InvalidKeySpecException.class, () -> pkcs8(encoded), words);
    }
}
