package dev.ntrusves.internal.kem;

import static dev.ntrusves.support.Jca.flip;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.support.Materials;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each key here has one fault, and the message shows that the check meant for it caught it. */
class KeyImportTest {
    private static final String SETS = "dev.ntrusves.internal.kem.Fixture#";
    private static final String NOT_TRITS = "f or its inverse is not packed as trits";
    private static final String NOT_A_PAIR = "its public part does not belong to f";
    private static final String ZERO = "h is zero, which would hide nothing";

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesTheWrongLength(Fixture at) {
        DecapsulationKey key = at.key("length");
        for (int extra : new int[] {-1, 1}) {
            int length = at.set().publicKeyBytes();
            byte[] raw = Arrays.copyOf(key.publicKey().raw(), length + extra);
            refusesPublic(at, raw, "it has " + raw.length + " bytes, not " + length);
            length = at.set().privateKeyBytes();
            refusesPrivate(
                    at,
                    Arrays.copyOf(at.raw(key), length + extra),
                    "it has " + (length + extra) + " bytes, not " + length);
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "withSpareBits")
    void refusesEachSpareBit(Fixture at) {
        DecapsulationKey key = at.key("spare");
        for (int bit = at.usedBits(); bit % 8 != 0; bit++) {
            refusesPublic(at, flip(key.publicKey().raw(), bit), "its spare bits are not zero");
            refusesPrivate(at, flip(at.raw(key), 8 * at.third() + bit), "its spare bits are not zero");
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesAZeroPublicKey(Fixture at) {
        refusesPublic(at, new byte[at.set().publicKeyBytes()], ZERO);
    }

    /** Adding 3^digits to a byte leaves the trits that it holds as they were. */
    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesASecondEncodingOfTheSameTrits(Fixture at) {
        byte[] raw = at.raw(at.key("trits"));
        int bytes = at.set().tritBytes();
        int lastDigits = at.set().storedCoefficients() % 5;
        for (int start : new int[] {0, bytes}) {
            int small = IntStream.range(start, start + bytes - 1)
                    .filter(i -> (raw[i] & 0xff) < 13)
                    .findFirst()
                    .orElseThrow();
            refusesPrivate(at, plus(raw, small, 243), NOT_TRITS);
            if (lastDigits > 0) {
                refusesPrivate(at, plus(raw, start + bytes - 1, (int) Math.pow(3, lastDigits)), NOT_TRITS);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesAWrongInverseOfF(Fixture at) {
        byte[] raw = at.raw(at.key("fp"));
        int[] fp = at.readTernary(raw, at.set().tritBytes());
        for (int factor : new int[] {0, -1}) {
            at.writeTernary(
                    Arrays.stream(fp).map(c -> factor * c).toArray(),
                    raw,
                    at.set().tritBytes());
            refusesPrivate(at, raw, "the inverse of f does not belong to f");
        }
        fp[100]++;
        at.writeTernary(fp, raw, at.set().tritBytes());
        refusesPrivate(at, raw, "the inverse of f does not belong to f");
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesThePublicPartOfAnotherKey(Fixture at) {
        byte[] raw = at.raw(at.key("one"));
        System.arraycopy(
                at.raw(at.key("another")), at.third(), raw, at.third(), at.set().publicKeyBytes());
        refusesPrivate(at, raw, NOT_A_PAIR);
    }

    /** Two top bits keep the sum, and pass any check that is made to less than full precision. */
    @ParameterizedTest
    @MethodSource(SETS + "all")
    void refusesAPublicPartThatIsWrongInItsTopBitsAlone(Fixture at) {
        int top = 8 * at.third() + at.set().logQ() - 1;
        refusesPrivate(at, flip(flip(at.raw(at.key("top")), top), top + at.set().logQ()), NOT_A_PAIR);
    }

    @ParameterizedTest
    @MethodSource(SETS + "round3")
    void refusesAnInverseOfHThatHasNoInverse(Fixture at) {
        byte[] raw = at.raw(at.key("even"));
        at.writeModQ(Arrays.stream(at.readModQ(raw, at.third())).map(c -> 2 * c).toArray(), raw, at.third());
        refusesPrivate(at, raw, "the inverse of h is not invertible");
    }

    @ParameterizedTest
    @MethodSource(SETS + "of2017")
    void refusesAStoredHThatIsZeroOrDoesNotAddUpToZero(Fixture at) {
        DecapsulationKey key = at.key("sum");
        int top = at.set().logQ() - 1;
        refusesPublic(at, flip(key.publicKey().raw(), top), "h does not add up to zero");
        refusesPrivate(at, flip(at.raw(key), 8 * at.third() + top), "h does not add up to zero");
        refusesPrivate(
                at,
                Arrays.copyOf(Arrays.copyOf(at.raw(key), at.third()), at.set().privateKeyBytes()),
                ZERO);
    }

    @ParameterizedTest
    @MethodSource(SETS + "of2017")
    void acceptsAllThreeFormsOfTheInverseOfF(Fixture at) throws Exception {
        DecapsulationKey key = at.key("forms");
        Materials.Sent sent = at.encapsulate(key.publicKey(), Fixture.source("forms"));
        byte[] raw = at.raw(key);
        for (int form = 0; form < 3; form++) {
            int[] fp = at.readTernary(raw, at.set().tritBytes());
            at.writeTernary(
                    Arrays.stream(fp).map(c -> c + 1).toArray(), raw, at.set().tritBytes());
            assertArrayEquals(sent.secret(), at.decapsulate(at.kem().readPrivate(raw), sent.ciphertext()));
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void keysShareNoArrayWithTheCaller(Fixture at) throws Exception {
        DecapsulationKey original = at.key("copies");
        byte[] rawPrivate = at.raw(original);
        byte[] rawPublic = original.publicKey().raw();
        DecapsulationKey privateKey = at.kem().readPrivate(rawPrivate);
        EncapsulationKey publicKey = at.kem().readPublic(rawPublic);
        for (byte[] held : Arrays.asList(rawPrivate, rawPublic, at.raw(privateKey), publicKey.raw())) {
            Arrays.fill(held, (byte) 0);
        }
        assertArrayEquals(at.raw(at.key("copies")), at.raw(privateKey));
        assertArrayEquals(at.key("copies").publicKey().raw(), publicKey.raw());
    }

    private static byte[] plus(byte[] raw, int index, int amount) {
        byte[] changed = raw.clone();
        changed[index] += (byte) amount;
        return changed;
    }

    private static void refusesPublic(Fixture at, byte[] raw, String fault) {
        Exception refusal =
                assertThrows(InvalidKeyException.class, () -> at.kem().readPublic(raw));
        assertEquals("Invalid " + at + " public key: " + fault, refusal.getMessage());
    }

    private static void refusesPrivate(Fixture at, byte[] raw, String fault) {
        Exception refusal =
                assertThrows(InvalidKeyException.class, () -> at.kem().readPrivate(raw));
        assertEquals("Invalid " + at + " private key: " + fault, refusal.getMessage());
    }
}
