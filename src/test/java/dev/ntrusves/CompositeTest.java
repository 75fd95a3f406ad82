package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.rawPublic;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.PlainComposite;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.KEM;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The sets that join NTRU with X25519, through the JCA. */
class CompositeTest {
    private static final BigInteger P = BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));

    /** From the list of such points at cr.yp.to/ecdh.html. */
    private static final List<BigInteger> SMALL_ORDER = List.of(
            BigInteger.ZERO,
            BigInteger.ONE,
            P.subtract(BigInteger.ONE),
            new BigInteger("00b8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0", 16),
            new BigInteger("57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5f", 16));

    private static final String SETS = "dev.ntrusves.support.PlainComposite#SETS";

    @Test
    void storedRecords() throws Exception {
        List<VectorRecord> records = VectorFile.resource("/known-answers/composite.txt");
        assertEquals(
                PlainComposite.SETS,
                records.stream().map(record -> record.text("set")).toList());
        for (VectorRecord record : records) {
            check(record.text("set"), record);
        }
    }

    @TestFactory
    Stream<DynamicTest> allRecordsWherePresent() {
        return VectorFile.shared("composite").stream()
                .map(file -> dynamicTest(file.set(), () -> {
                    Map<String, PrivateKey> keys = new HashMap<>();
                    for (VectorRecord record : file.records()) {
                        if (record.has("count")) {
                            keys.put(record.text("count"), check(file.set(), record));
                        } else {
                            assertArrayEquals(
                                    record.bytes("ss"), decapsulate(keys.get(record.text("key")), record.bytes("ct")));
                        }
                    }
                    assertTrue(keys.size() > 0 && keys.size() < file.records().size(), "both kinds of record were run");
                }));
    }

    @ParameterizedTest
    @FieldSource(SETS)
    void anyPointDecapsulatesAsRfc7748HasIt(String set) throws Exception {
        Ciphertext valid = Ciphertext.of(Ciphertext.Kind.ENCAPSULATION, set);
        List<BigInteger> points = new ArrayList<>(SMALL_ORDER);
        points.addAll(List.of(P, P.add(BigInteger.ONE), P.add(BigInteger.valueOf(18)), BigInteger.TWO));
        for (BigInteger u : points) {
            valid.assertRefuses(endingIn(u, valid.bytes()), Multiplication.CONSTANT_TIME);
            valid.assertRefuses(endingIn(u.setBit(255), valid.bytes()), Multiplication.CONSTANT_TIME);
        }
    }

    @ParameterizedTest
    @FieldSource(SETS)
    void aBadKeyIsRefusedWithTheCause(String set) {
        byte[] raw = raw(EverySet.pair(set).getPublic());
        for (BigInteger u : SMALL_ORDER) {
            assertBadPublic(set, endingIn(u, raw), "X25519 half has small order");
        }
        for (BigInteger u :
                List.of(P, P.add(BigInteger.valueOf(9)), BigInteger.valueOf(9).setBit(255))) {
            assertBadPublic(set, endingIn(u, raw), "X25519 half is not below");
        }
        assertBadPublic(set, endingIn(BigInteger.valueOf(9), new byte[raw.length]), "h is zero");
        assertBadPublic(set, Arrays.copyOf(raw, raw.length - 32), "bytes, not " + raw.length);
        assertRefused(InvalidKeySpecException.class, () -> rawPrivate(set, new byte[31]), "31 bytes, not 32");
    }

    private static void assertBadPublic(String set, byte[] raw, String cause) {
        assertRefused(InvalidKeySpecException.class, () -> rawPublic(set, raw), cause);
    }

    /** Returns a copy whose last 32 bytes are this number, low byte first. */
    private static byte[] endingIn(BigInteger u, byte[] bytes) {
        byte[] changed = bytes.clone();
        for (int i = 0; i < 32; i++) {
            changed[bytes.length - 32 + i] = u.shiftRight(Byte.SIZE * i).byteValue();
        }
        return changed;
    }

    private static PrivateKey check(String set, VectorRecord record) throws Exception {
        byte[] seed = record.bytes("sk");
        FixedRandom random = new FixedRandom(seed, record.bytes("encaps_random"));
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", PROVIDER);
        generator.initialize(new NamedParameterSpec(set), random);
        KeyPair pair = generator.generateKeyPair();
        assertArrayEquals(seed, raw(pair.getPrivate()));
        assertArrayEquals(record.bytes("pk"), raw(pair.getPublic()));
        assertEquals(
                pair.getPublic(), Ntru.standard().keyPairFromSeed(set, seed).getPublic());

        KEM.Encapsulated sent = KEM.getInstance("NTRU", PROVIDER)
                .newEncapsulator(rawPublic(set, record.bytes("pk")), random)
                .encapsulate();
        assertEquals(List.of(32, record.bytes("encaps_random").length - 32, 32), random.requests());
        assertArrayEquals(record.bytes("ct"), sent.encapsulation());
        assertArrayEquals(record.bytes("ss"), sent.key().getEncoded());
        PrivateKey imported = rawPrivate(set, seed);
        assertArrayEquals(record.bytes("ss"), decapsulate(imported, record.bytes("ct")));
        return imported;
    }

    private static byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws Exception {
        return KEM.getInstance("NTRU", PROVIDER)
                .newDecapsulator(key)
                .decapsulate(ciphertext)
                .getEncoded();
    }
}
