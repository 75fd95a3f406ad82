package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.factory;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.rawPublic;
import static dev.ntrusves.support.Jca.sha256;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The other implementations' answers, through the JCA and under every multiplication. */
class SvesKnownAnswerTest {
    private static final List<String> FOLDERS = List.of("sves-binary", "sves-ternary", "sves-bc-legacy");

    @TestFactory
    Stream<DynamicTest> storedRecords() {
        List<VectorRecord> records = Stream.concat(FOLDERS.stream(), Stream.of("sves-sf"))
                .flatMap(folder -> VectorFile.resource("/known-answers/" + folder + ".txt").stream())
                .toList();
        assertEquals(47, records.size());
        return records.stream().map(record -> dynamicTest(record.text("set"), () -> checkStored(record)));
    }

    @TestFactory
    Stream<DynamicTest> allRecordsWherePresent() {
        return FOLDERS.stream().map(VectorFile::shared).flatMap(List::stream).toList().stream()
                .map(file -> dynamicTest(file.set(), () -> {
                    assertFalse(file.records().isEmpty());
                    for (VectorRecord record : file.records()) {
                        checkFull(file.set(), record);
                    }
                }));
    }

    private static void checkStored(VectorRecord record) throws Exception {
        NtruPrivateKey key = (NtruPrivateKey) rawPrivate(record.text("set"), record.bytes("privateBlob"));
        assertEquals(record.text("publicKeyDigest"), sha256(key.getPublicKey().getRaw()));
        if (record.has("spkiDigest")) {
            assertEquals(record.text("spkiDigest"), sha256(key.getPublicKey().getEncoded()));
        }
        assertEquals(key, factory("NTRUSVES").generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded())));
        for (Multiplication multiplication : Multiplication.values()) {
            byte[] ciphertext = encrypt(key.getPublicKey(), record, multiplication);
            assertEquals(record.text("ciphertextDigest"), sha256(ciphertext), multiplication.name());
            assertArrayEquals(
                    record.bytes("message"), decrypter(key, multiplication).doFinal(ciphertext));
        }
    }

    private static void checkFull(String set, VectorRecord record) throws Exception {
        PublicKey publicKey = rawPublic(set, record.bytes(record.has("publicBlob") ? "publicBlob" : "h"));
        NtruPrivateKey key = (NtruPrivateKey) rawPrivate(set, record.bytes("privateBlob"));
        assertEquals(publicKey, key.getPublicKey());
        assertEquals(record.bytes("privateBlob").length, key.getParameterSet().privateKeyBytes());
        if (record.has("spki")) {
            assertArrayEquals(record.bytes("spki"), publicKey.getEncoded());
            assertEquals(publicKey, factory("NTRUSVES").generatePublic(new X509EncodedKeySpec(record.bytes("spki"))));
        }
        for (Multiplication multiplication : Multiplication.values()) {
            assertArrayEquals(record.bytes("ciphertext"), encrypt(publicKey, record, multiplication));
            Cipher decrypter = decrypter(key, multiplication);
            for (String name : record.namesStartingWith("reject")) {
                assertThrows(BadPaddingException.class, () -> decrypter.doFinal(record.bytes(name)), name);
            }
            assertArrayEquals(record.bytes("message"), decrypter.doFinal(record.bytes("ciphertext")));
        }
    }

    private static byte[] encrypt(PublicKey key, VectorRecord record, Multiplication multiplication) throws Exception {
        byte[] b = record.bytes("b");
        boolean retries = record.has("bRejected");
        FixedRandom random = retries ? new FixedRandom(record.bytes("bRejected"), b) : new FixedRandom(b);
        Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
        cipher.init(ENCRYPT_MODE, key, multiplication, random);
        byte[] ciphertext = cipher.doFinal(record.bytes("message"));
        assertEquals(retries ? List.of(b.length, b.length) : List.of(b.length), random.requests());
        return ciphertext;
    }

    private static Cipher decrypter(PrivateKey key, Multiplication multiplication) throws Exception {
        Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
        cipher.init(DECRYPT_MODE, key, multiplication);
        return cipher;
    }
}
