package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.kem.Fixture.source;
import static dev.ntrusves.support.Jca.flip;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.params.KemParameters.Family;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.SeededRandom;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ciphertexts built by the schoolbook method from a chosen r and m, so that each fails exactly one check. */
class RejectionTest {
    private static final String SETS = "dev.ntrusves.internal.kem.Fixture#";

    @ParameterizedTest
    @MethodSource(SETS + "round3")
    void rejectsAnRThatIsNotTernary(Fixture at) throws Exception {
        DecapsulationKey key = at.key("r");
        int half = at.set().family() == Family.HPS ? at.set().weight() / 2 : 0; // an m that is its own lift
        int[] m = message(at, half, half);
        int[] r = blinding(at);
        accepts(at, key, r, m);
        for (int index : new int[] {0, at.set().n() - 2}) {
            for (int value : new int[] {2, -2, 3, 4}) {
                int[] bad = r.clone();
                bad[index] = value;
                rejects(at, key, encrypt(at, key, bad, m));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "hps")
    void rejectsAnMOfTheWrongWeight(Fixture at) throws Exception {
        DecapsulationKey key = at.key("weight");
        int half = at.set().weight() / 2;
        for (int each : new int[] {0, half - 1, half + 1}) {
            rejects(at, key, encrypt(at, key, blinding(at), message(at, each, each)));
        }
    }

    /** Such an m decrypts only under a key with f(1) = 0, as a multiple of Phi has to make up the ciphertext's sum. */
    @ParameterizedTest
    @MethodSource(SETS + "hps")
    void rejectsAnUnbalancedM(Fixture at) throws Exception {
        byte[] random = new SeededRandom("balance").bytes(6 * at.set().n());
        for (int i = 0; i < at.set().n() - 1; i += 2) {
            random[i + 1] = (byte) (255 - (random[i] & 0xff)); // the opposite trit
        }
        DecapsulationKey key = at.generate(Randomness.direct(new FixedRandom(random)));
        int half = at.set().weight() / 2;
        accepts(at, key, blinding(at), message(at, half, half));
        rejects(at, key, encrypt(at, key, blinding(at), message(at, half + 1, half - 1)));
        rejects(at, key, encrypt(at, key, blinding(at), message(at, half + 1, half)));
        rejects(at, key, encrypt(at, key, blinding(at), message(at, half, half + 1)));
    }

    @ParameterizedTest
    @MethodSource(SETS + "round3")
    void rejectsAFlipOfAnyBitOfTheLastByteSpareOrNot(Fixture at) throws Exception {
        DecapsulationKey key = at.key("bits");
        byte[] ciphertext = at.encapsulate(key.publicKey(), source("bits")).ciphertext();
        for (int bit = 8 * ciphertext.length - 8; bit < 8 * ciphertext.length; bit++) {
            rejects(at, key, flip(ciphertext, bit));
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "of2017")
    void the2017KemReportsDamageToThePolynomialItsSpareBitsOrTheTag(Fixture at) {
        DecapsulationKey key = at.key("2017");
        byte[] ciphertext = at.encapsulate(key.publicKey(), source("2017")).ciphertext();
        int tag = 8 * at.set().publicKeyBytes();
        for (int bit : new int[] {0, at.usedBits() - 1, at.usedBits(), tag - 1, tag, 8 * ciphertext.length - 1}) {
            assertThrows(BadPaddingException.class, () -> at.decapsulate(key, flip(ciphertext, bit)), "bit " + bit);
        }
    }

    private static int[] blinding(Fixture at) {
        return Arrays.copyOf(
                new Random(1).ints(at.set().n() - 1, -1, 2).toArray(), at.set().n());
    }

    private static int[] message(Fixture at, int ones, int minusOnes) {
        return IntStream.range(0, at.set().n())
                .map(i -> i < ones ? 1 : i < ones + minusOnes ? -1 : 0)
                .toArray();
    }

    /** Returns r * h + m, less the multiple of Phi that makes its sum zero. */
    private static byte[] encrypt(Fixture at, DecapsulationKey key, int[] r, int[] m) {
        int n = at.set().n();
        int[] h = at.readModQ(key.publicKey().raw(), 0);
        h[n - 1] = -Arrays.stream(h).sum();
        int overN = BigInteger.valueOf(n)
                .modInverse(BigInteger.valueOf(at.set().q()))
                .intValue();
        int excess = Arrays.stream(m).sum() * overN;
        int[] c = Arrays.stream(m).map(coefficient -> coefficient - excess).toArray();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                c[i + j < n ? i + j : i + j - n] += r[i] * h[j];
            }
        }
        byte[] ciphertext = new byte[at.set().ciphertextBytes()];
        at.writeModQ(c, ciphertext, 0);
        return ciphertext;
    }

    private static void accepts(Fixture at, DecapsulationKey key, int[] r, int[] m) throws Exception {
        byte[] packed = new byte[2 * at.set().tritBytes()];
        at.writeTernary(r, packed, 0);
        at.writeTernary(m, packed, at.set().tritBytes());
        byte[] expected = MessageDigest.getInstance("SHA3-256").digest(packed);
        assertArrayEquals(expected, at.decapsulate(key, encrypt(at, key, r, m)));
    }

    private static void rejects(Fixture at, DecapsulationKey key, byte[] ciphertext) throws Exception {
        byte[] raw = at.raw(key);
        MessageDigest sha3 = MessageDigest.getInstance("SHA3-256");
        sha3.update(raw, raw.length - 32, 32);
        assertArrayEquals(sha3.digest(ciphertext), at.decapsulate(key, ciphertext));
    }
}
