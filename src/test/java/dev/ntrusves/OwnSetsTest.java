package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.deserialize;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.serialize;
import static dev.ntrusves.support.Jca.sha256;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.SeededRandom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import javax.crypto.Cipher;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Users' own parameter files, from saving one to using its keys. */
class OwnSetsTest {
    static final String TERNARY = """
            name = x-Mine
            scheme = ternary
            oid = 7f0001
            N = 443
            q = 2048
            dF = 9, 8, 5
            dr = 9, 8, 5
            dg = 149, 148
            dm0 = 115
            bLen = 32
            hTruncLen = 16
            maxMsgLen = 49
            hash = SHA-256
            c = 9
            """;

    private static final String BINARY =
            edit(TERNARY, "scheme=binary; q=331; dF=80; dr=70; dg=221; bLen=16; maxMsgLen=38");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"SHA-1", "SHA-256", "SHA-512", "SHA3-256", "SHA3-512"})
    void everyHashWorksInBothFamilies(String hash) throws Exception {
        roundTrip(edit(TERNARY, "hash=" + hash));
        roundTrip(edit(BINARY, "hash=" + hash));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N=251; q=16384; dF=94; dr=94; dg=125,125; dm0=0; bLen=10; hTruncLen=440; maxMsgLen=35; c=8",
                "N=257; q=64; dF=1; dr=1; dg=1,1; dm0=75; bLen=10; hTruncLen=0; maxMsgLen=1; c=9",
                "N=1499; q=16384; dF=562; dr=562; dg=749,749; bLen=24; maxMsgLen=255; c=16",
                "N=1031; q=16384; dF=20,30,386; dr=1,2,3; dg=3,900; dm0=320; c=11",
                "scheme=binary; N=251; q=32749; dF=188; dr=188; dg=250; dm0=0; bLen=10; hTruncLen=502; maxMsgLen=20",
                "scheme=binary; N=257; q=7; dF=1; dr=1; dg=128; bLen=10; maxMsgLen=21; c=16",
                "scheme=binary; N=1499; q=32749; dF=80,80,1124; dr=70,90,5; dg=749; bLen=10; maxMsgLen=176; c=11"
            })
    void setsAtTheLimitsWork(String changes) throws Exception {
        roundTrip(edit(TERNARY, changes));
    }

    /** With the same raw key and b, only the field that was changed can make the ciphertexts differ. */
    @ParameterizedTest
    @ValueSource(strings = {"hTruncLen=0", "hTruncLen=17", "hash=SHA3-256"})
    void hashAndHTruncTakeEffectInBothFamilies(String change) throws Exception {
        for (String text : List.of(TERNARY, BINARY)) {
            byte[] key = raw(configured(text).ntru().generateKeyPair("x-mine").getPublic());
            List<String> ciphertexts = new ArrayList<>();
            for (String variant : List.of(text, text, edit(text, change))) {
                NtruProvider provider = configured(variant);
                Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
                cipher.init(ENCRYPT_MODE, provider.ntru().rawPublicKey("x-mine", key), new SeededRandom("b"));
                ciphertexts.add(sha256(cipher.doFinal()));
            }
            assertEquals(ciphertexts.get(0), ciphertexts.get(1));
            assertNotEquals(ciphertexts.get(0), ciphertexts.get(2));
        }
    }

    @Test
    void aCopyOfABuiltInFileNeedsOnlyItsOwnNameAndOid() throws Exception {
        roundTrip(edit(Files.readString(Path.of("params/ees401ep1.conf")), "name=x-mine; oid=7f0002"));
    }

    @Test
    void aFileAsPeopleSaveItMeansTheSame() throws Exception {
        PublicKey key = configured(TERNARY).ntru().generateKeyPair("x-mine").getPublic();
        for (String text : List.of(
                "\uFEFF" + TERNARY.replace("\n", "\r\n"),
                TERNARY.replace("\n", "\r").strip(),
                "# Größe\n\n" + TERNARY.replace(" = ", "\t=\u00A0").replace("\n", "  # note = 1\n\n  "),
                TERNARY.toUpperCase(Locale.ROOT).replace("X-MINE", "x-Mine").replace(", ", " "),
                TERNARY.replace("SHA-256", "sha256").replace(" ", ""))) {
            assertEquals(key, configured(text).ntru().decodePublicKey(key.getEncoded()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name=mine                            | name: must be x-
            name=x-a_b                           | name: must be x-
            name=ees443ep1                       | name: must be x-
            name=                                | name: missing
            scheme=hps                           | scheme: must be one of binary, ternary
            scheme=bc                            | scheme: must be one of binary, ternary
            oid=000311                           | oid: already belongs to ees443ep1
            oid=000765                           | oid: already belongs to bc-
            oid=7f00                             | oid: must be six hexadecimal digits
            N=441                                | N: must be a prime
            N=241                                | N: must be from 251 to 1499
            N=1511                               | N: must be from 251 to 1499
            N=1,087                              | N: must be a whole number
            q=2049                               | q: must be a power of two
            q=32768                              | q: must be from 4 to 32767
            q=1024                               | q: too small for dF, dr and dg
            q=512; dF=100; dr=100                | q: too small for dF, dr and dg
            dF=9,8                               | dF: must be one number, or three
            dF=0                                 | dF: must be from 1 to 166
            dr=9,8,167                           | dr: must be from 1 to 166
            dr=9                                 | dr: must have as many factors
            dg=149                               | dg: must be two numbers
            dg=300,143                           | dg: the +1s and -1s together
            dm0=140                              | dm0: too few masked messages
            dm0=148                              | dm0: must be from 0 to 147
            bLen=9                               | bLen: must be from 10
            maxMsgLen=50                         | maxMsgLen: must be from 1 to 49
            N=1499; c=11; bLen=10; maxMsgLen=256 | maxMsgLen: must be from 1 to 255
            hTruncLen=611                        | hTruncLen: the public key has only 610 bytes
            hash=MD5                             | hash: must be one of SHA-1
            c=8                                  | c: must be from 9 to 16
            c=17                                 | c: must be from 9 to 16
            """)
    void aBadTernarySetIsRefusedWithFileFieldAndReason(String changes, String reason) {
        refuse(edit(TERNARY, changes), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            q=2048                   | q: must be a prime
            q=443                    | q: must differ from N
            q=211                    | q: too small for dF, dr and dg
            dF=20,20,20; dr=20,20,20 | q: too small for dF, dr and dg
            dF=165                   | dF: makes f(1) a multiple of q
            dg=331                   | dg: is a multiple of q
            dg=443                   | dg: must be from 1 to 442
            dg=221,0                 | dg: must be from 1 to 442
            dm0=220                  | dm0: too few masked messages
            maxMsgLen=39             | maxMsgLen: must be from 1 to 38
            """)
    void aBadBinarySetIsRefusedWithFileFieldAndReason(String changes, String reason) {
        refuse(edit(BINARY, changes), reason);
    }

    @Test
    void aBlindingPolynomialWhoseProductCouldOverflowIsRefused() throws Exception {
        String heavy = edit(BINARY, "N=1499; q=32749; dF=1,1,1; dg=1; c=11");
        roundTrip(edit(heavy, "dr=362,362,108"));
        refuse(edit(heavy, "dr=362,362,109"), "dr: with this q, r1 * r2 + r3 may have at most 131152 terms");
    }

    /** The powers of two were computed with exact binomial coefficients. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N=251; dF=1; dr=1; dg=84,83; dm0=0; bLen=10; maxMsgLen=20 | dF gives F only about 2^15
            scheme=binary; N=251; q=197; dF=29; dr=48; dg=125; dm0=0; bLen=10; maxMsgLen=9 | dF gives F only about 2^125
            dF=40; dr=9           | dr gives r only about 2^120
            dg=1,441              | dg gives g only about 2^17
            dF=3,3,2              | dF gives F only about 2^117
            dr=1,1,7              | dr gives r only about 2^121
            """)
    void aSetWhoseSecretsCouldBeGuessedMakesNoNewKey(String changes, String reason) throws Exception {
        NtruProvider provider = configured(edit(TERNARY, changes));
        assertFalse(provider.parameterSet("x-mine").canGenerate());
        assertRefused(
                InvalidAlgorithmParameterException.class, () -> provider.ntru().generateKeyPair("x-mine"), reason);
        assertRefused(
                InvalidAlgorithmParameterException.class,
                () -> KeyPairGenerator.getInstance("NTRUSVES", provider).initialize(new NamedParameterSpec("x-mine")),
                reason);
        assertRefused(NoSuchAlgorithmException.class, () -> KeyPairGenerator.getInstance("x-mine", provider), reason);
        roundTrip(edit(TERNARY, changes)); // a stored seed, and the encodings of its keys, still open
    }

    @Test
    void aSetJustAboveTheLimitMakesKeys() throws Exception {
        String text = edit(BINARY, "N=251; q=197; dF=30; dr=30; dg=125; dm0=70; bLen=10; maxMsgLen=20; c=8");
        assertTrue(configured(text).parameterSet("x-mine").canGenerate());
    }

    @Test
    void whatIsNoParameterFileIsRefused() throws Exception {
        refuse(TERNARY.replace("c = 9\n", ""), "c: missing");
        refuse(TERNARY.replace("dm0", "dmO"), "\"dmO\": unknown field");
        refuse(TERNARY + "n = 449\n", "\"n\": given twice");
        refuse(TERNARY.replace("q =", "q :"), "line 5: expected field = value");
        assertFalse(assertThrows(InvalidParameterException.class, () -> configured("correct horse\n"))
                .getMessage()
                .contains("horse"));
        refuse("", "scheme: missing");
        refuse("#".repeat(70_000), "too large");
        Path wide = Files.writeString(folder.resolve("wide.txt"), TERNARY, UTF_16);
        assertRefused(InvalidParameterException.class, () -> PROVIDER.configure(wide.toString()), "UTF-8");
        assertRefused(InvalidParameterException.class, () -> PROVIDER.configure(folder + "/absent"), "absent");
    }

    @Test
    void aFolderGivesAllItsSetsToANewProvider() throws Exception {
        assertRefused(InvalidAlgorithmParameterException.class, () -> Ntru.withSets(folder), "no file ends in .conf");
        Files.writeString(folder.resolve("a.conf"), TERNARY);
        Files.writeString(folder.resolve("B.CONF"), edit(BINARY, "name=x-other"));
        Files.writeString(folder.resolve("README"), "not a set");
        Files.writeString(folder.resolve("._a.conf"), "not a set");
        NtruProvider provider = PROVIDER.configure(folder.toString());
        assertEquals(
                PROVIDER.parameterSets().size() + 2, provider.parameterSets().size());
        assertEquals(provider.parameterSets(), Ntru.withSets(folder).parameterSets());
        ParameterSet set = provider.parameterSet("X-MINE");
        assertEquals(
                List.of("x-Mine", ParameterSet.Status.UNASSESSED, OptionalInt.empty()),
                List.of(set.name(), set.status(), set.strength()));
        assertNull(PROVIDER.getService("KeyFactory", "x-mine"));
        assertRefused(
                InvalidParameterException.class, () -> provider.configure(folder + "/a.conf"), "another set is called");
    }

    @Test
    void editingAFileCannotChangeWhatAStoredKeyMeans() throws Exception {
        KeyPair pair = configured(TERNARY).ntru().generateKeyPair("x-mine");
        byte[] x509 = pair.getPublic().getEncoded();
        Class<InvalidKeySpecException> refusal = InvalidKeySpecException.class;
        for (String change :
                "oid=7f0002 dF=9,8,4 dr=9,8,4 dg=148,149 dm0=114 bLen=31 hTruncLen=0 maxMsgLen=48 hash=SHA-1 c=10"
                        .split(" ")) {
            Ntru edited = configured(edit(TERNARY, change)).ntru();
            assertRefused(refusal, () -> edited.decodePublicKey(x509), "set digest");
            assertRefused(
                    refusal, () -> edited.decodePrivateKey(pair.getPrivate().getEncoded()), "set digest");
        }
        assertRefused(refusal, () -> Ntru.standard().decodePublicKey(x509), "x-Mine", "load the parameter file");

        SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(x509);
        ASN1Encodable[] named = ASN1Sequence.getInstance(info.parsePublicKey()).toArray();
        byte[] numbers = TERNARY.replace("name = x-Mine\n", "").replace(" ", "").getBytes(UTF_8);
        assertEquals(new DEROctetString(MessageDigest.getInstance("SHA-256").digest(numbers)), named[2]);
        byte[] stripped =
                new SubjectPublicKeyInfo(info.getAlgorithm(), new DERSequence(Arrays.copyOf(named, 2))).getEncoded();
        assertRefused(refusal, () -> configured(TERNARY).ntru().decodePublicKey(stripped), "a set digest");

        assertEquals(pair.getPrivate(), deserialize(serialize(pair.getPrivate()), PrivateKey.class));
    }

    @Test
    void aBlockTooSmallForAnAesKeyCannotSealMessages() throws Exception {
        PublicKey key = configured(edit(TERNARY, "maxMsgLen=15"))
                .ntru()
                .generateKeyPair("x-mine")
                .getPublic();
        assertRefused(InvalidKeyException.class, () -> cipher("NTRUwithAES-GCM", ENCRYPT_MODE, key), "at least 16");
        assertRefused(
                InvalidKeyException.class, () -> Ntru.standard().seal(key, new byte[1], new byte[0]), "at least 16");
    }

    private void roundTrip(String text) throws Exception {
        NtruProvider provider = configured(text);
        KeyPair made = provider.parameterSet("x-mine").canGenerate()
                ? KeyPairGenerator.getInstance("x-mine", provider).generateKeyPair()
                : provider.ntru().keyPairFromSeed("x-mine", new byte[32]);
        KeyFactory factory = KeyFactory.getInstance("NTRUSVES", provider);
        PublicKey publicKey =
                factory.generatePublic(new X509EncodedKeySpec(made.getPublic().getEncoded()));
        PrivateKey privateKey = factory.generatePrivate(
                new PKCS8EncodedKeySpec(made.getPrivate().getEncoded()));
        ParameterSet set = provider.parameterSet("x-mine");
        assertEquals(set.privateKeyBytes(), raw(privateKey).length);
        byte[] message = new SeededRandom(text).bytes(set.maxMessageBytes());
        Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
        Set<String> ciphertexts = new HashSet<>();
        for (Multiplication multiplication : Multiplication.values()) {
            cipher.init(ENCRYPT_MODE, publicKey, multiplication, new SeededRandom("b"));
            byte[] ciphertext = cipher.doFinal(message);
            ciphertexts.add(sha256(ciphertext));
            cipher.init(DECRYPT_MODE, privateKey, multiplication);
            assertArrayEquals(message, cipher.doFinal(ciphertext), multiplication.name());
        }
        assertEquals(1, ciphertexts.size());
    }

    private void refuse(String text, String reason) {
        assertRefused(InvalidParameterException.class, () -> configured(text), "mine.conf: " + reason);
    }

    private NtruProvider configured(String text) throws IOException {
        return PROVIDER.configure(
                Files.writeString(folder.resolve("mine.conf"), text).toString());
    }

    private static String edit(String text, String changes) {
        String edited = text;
        for (String change : changes.split("; ")) {
            edited = edited.replaceFirst("(?m)^" + change.split("=")[0] + " ?=.*$", change);
        }
        return edited;
    }
}
