package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.rawPublic;
import static dev.ntrusves.support.Jca.sha256;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The reference code's answers, through the JCA. */
class KemKnownAnswerTest {
    @TestFactory
    Stream<DynamicTest> storedRecords() {
        List<VectorRecord> records = VectorFile.resource("/known-answers/kem.txt");
        assertEquals(7, records.size());
        return records.stream().map(record -> dynamicTest(record.text("set"), () -> checkStored(record)));
    }

    @TestFactory
    Stream<DynamicTest> allRecordsWherePresent() {
        return VectorFile.shared("kem").stream().map(file -> dynamicTest(file.set(), () -> checkFull(file)));
    }

    private static void checkStored(VectorRecord record) throws Exception {
        KeyPair pair = generate(record.text("set"), record);
        assertEquals(record.text("pkDigest"), sha256(raw(pair.getPublic())));
        assertEquals(record.text("skDigest"), sha256(raw(pair.getPrivate())));
        byte[] ciphertext = encapsulate(pair.getPublic(), record);
        assertEquals(record.text("ctDigest"), sha256(ciphertext));
        checkDecapsulation(pair.getPrivate(), ciphertext, record, "ss");
        byte[] damaged = flip(ciphertext, Integer.parseInt(record.text("flippedBit")));
        checkDecapsulation(pair.getPrivate(), damaged, record, "rejectedSs");
    }

    private static void checkFull(VectorFile file) throws Exception {
        Map<String, PrivateKey> keys = new HashMap<>();
        for (VectorRecord record : file.records()) {
            if (record.has("count")) {
                KeyPair pair = generate(file.set(), record);
                assertArrayEquals(record.bytes("pk"), raw(pair.getPublic()));
                assertArrayEquals(record.bytes("sk"), raw(pair.getPrivate()));
                PublicKey publicKey = rawPublic(file.set(), record.bytes("pk"));
                NtruPrivateKey key = (NtruPrivateKey) rawPrivate(file.set(), record.bytes("sk"));
                assertEquals(publicKey, key.getPublicKey());
                assertArrayEquals(record.bytes("ct"), encapsulate(publicKey, record));
                keys.put(record.text("count"), key);
            }
            PrivateKey key = keys.get(record.text(record.has("count") ? "count" : "key"));
            checkDecapsulation(key, record.bytes("ct"), record, "ss");
        }
        assertTrue(keys.size() > 0 && keys.size() < file.records().size(), "both kinds of record were run");
    }

    private static KeyPair generate(String set, VectorRecord record) throws Exception {
        byte[] bytes = record.bytes("keygen_random");
        FixedRandom random = new FixedRandom(bytes);
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", PROVIDER);
        generator.initialize(new NamedParameterSpec(set), random);
        KeyPair pair = generator.generateKeyPair();
        assertEquals(set.endsWith("2017") ? List.of(32) : List.of(bytes.length - 32, 32), random.requests());
        return pair;
    }

    private static byte[] encapsulate(PublicKey key, VectorRecord record) throws Exception {
        FixedRandom random = new FixedRandom(record.bytes("encaps_random"));
        KEM.Encapsulated sent =
                KEM.getInstance("NTRU", PROVIDER).newEncapsulator(key, random).encapsulate();
        assertEquals(List.of(record.bytes("encaps_random").length), random.requests());
        assertArrayEquals(record.bytes("ss"), sent.key().getEncoded());
        return sent.encapsulation();
    }

    private static void checkDecapsulation(PrivateKey key, byte[] ciphertext, VectorRecord record, String secret)
            throws Exception {
        KEM.Decapsulator receiver = KEM.getInstance("NTRU", PROVIDER).newDecapsulator(key);
        if (record.has(secret)) {
            assertArrayEquals(
                    record.bytes(secret), receiver.decapsulate(ciphertext).getEncoded());
        } else {
            assertThrows(DecapsulateException.class, () -> receiver.decapsulate(ciphertext));
        }
    }
}
