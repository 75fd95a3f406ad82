package dev.ntrusves.internal.sves;

import static dev.ntrusves.spec.Multiplication.CONSTANT_TIME;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesPrivateKey;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Forger;
import dev.ntrusves.support.Forger.Attempt;
import dev.ntrusves.support.Forger.Fault;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.Reachable;
import dev.ntrusves.support.SeededRandom;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Encryption against {@link Forger}, and for each check of decryption a ciphertext that it alone refuses. */
class SvesTest {
    private static final String ALL = "dev.ntrusves.internal.sves.Sets#all";
    private static final String EACH_KIND = "dev.ntrusves.internal.sves.Sets#eachKind";
    private static final byte[] MESSAGE = {1, 2, 3};

    private final Random random = new Random(6);
    private SvesParameters set;
    private Sves sves;
    private DecryptionKey key;
    private Forger forger;

    private void use(SvesParameters chosen) throws InvalidKeyException {
        set = chosen;
        sves = new Sves(Sets.dialect(set));
        key = sves.keys.readPrivate(Sets.rawPrivateKey(set));
        forger = new Forger(set, key.publicKey().packedH());
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void encryptsAndDecryptsAsThePlainVersion(String name) throws Exception {
        use(Sets.named(name));
        for (int length : new int[] {0, 1 + random.nextInt(set.maxMsgLen()), set.maxMsgLen()}) {
            byte[] message = new SeededRandom(name).bytes(length);
            byte[] expected = forger.encrypt(message, Fault.NONE, new Random(length));
            assertArrayEquals(
                    expected, sves.encrypt(key.publicKey(), message, new Random(length)::nextBytes, CONSTANT_TIME));
            assertArrayEquals(
                    message,
                    Materials.decrypt(sves, set, key, expected, CONSTANT_TIME).reveal());
        }
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesEachFault(String name) throws Exception {
        use(Sets.named(name));
        for (Fault fault : Fault.values()) {
            if (fault != Fault.NONE && fault.appliesTo(set)) {
                assertRefused(forger.encrypt(MESSAGE, fault, random), fault.name());
            }
        }
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void checksThePaddingAfterShortAndLongMessages(String name) throws Exception {
        use(Sets.named(name));
        int room = (set.p() == 2 ? set.n() : 3 * (set.n() / 2)) / 8 - set.bLen() - 1;
        for (int length : new int[] {0, set.maxMsgLen() - 1, Math.min(set.maxMsgLen(), room - 1)}) {
            assertRefused(forger.encrypt(new byte[length], Fault.PADDING, random), "after " + length);
        }
    }

    /** A step of 12 changes neither m' nor R mod 4, so M and r stay as they were. */
    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void comparesEveryCoefficientOfR(String name) throws Exception {
        use(Sets.named(name));
        PlainSves plain = new PlainSves(set);
        byte[] valid = forger.encrypt(MESSAGE, Fault.NONE, random);
        for (int i : new int[] {0, 1, set.n() / 2, set.n() - 2, set.n() - 1}) {
            int[] e = plain.decode(valid);
            e[i] += e[i] < set.q() / 2 ? 12 : -12;
            assertRefused(plain.encode(e), "coefficient " + i);
        }
    }

    /** With dm0 set to the count of the rarest digit the ciphertext just passes, and with one more it just fails. */
    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees401ep2"})
    void holdsEachDigitToDm0(String name) throws Exception {
        SvesParameters standard = Sets.named(name);
        for (int digit = 0; digit < standard.p(); digit++) {
            use(standard);
            Attempt attempt;
            byte[] b = new byte[set.bLen()];
            do {
                random.nextBytes(b);
                attempt = forger.attempt(MESSAGE, b, Fault.NONE);
            } while (!isRarest(attempt.mPrime(), digit));
            int count = PlainSves.count(attempt.mPrime(), digit);
            use(Sets.withDm0(standard, count));
            assertArrayEquals(
                    MESSAGE,
                    Materials.decrypt(sves, set, key, attempt.ciphertext(), CONSTANT_TIME)
                            .reveal());
            use(Sets.withDm0(standard, count + 1));
            assertRefused(attempt.ciphertext(), "digit " + digit);
        }
    }

    private boolean isRarest(int[] digits, int digit) {
        int count = PlainSves.count(digits, digit);
        return count < PlainSves.count(digits, (digit + 1) % set.p())
                && count < PlainSves.count(digits, (digit + set.p() - 1) % set.p());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees449ep1", "ees401ep2", "bc-APR2011_439"})
    void refusesEachSpareBit(String name) throws Exception {
        use(Sets.named(name));
        byte[] valid = forger.encrypt(MESSAGE, Fault.NONE, random);
        for (int spare = 0; spare < 8 * valid.length - 11 * set.n(); spare++) {
            byte[] changed = valid.clone();
            changed[valid.length - 1] |= (byte) (new PlainSves(set).isBc() ? 0x80 >> spare : 1 << spare);
            assertRefused(changed, "spare bit " + spare);
        }
    }

    /** Steps 2 and 4 both take q for 0, so nothing but the range check can refuse it. */
    @Test
    void refusesQInPlaceOfZero() throws Exception {
        use(Sets.named("ees251ep6"));
        int found = 0;
        while (found < 5) {
            byte[] valid = forger.encrypt(MESSAGE, Fault.NONE, random);
            for (int i = 0; i < valid.length; i++) {
                if (valid[i] == 0) {
                    byte[] changed = valid.clone();
                    changed[i] = (byte) set.q();
                    assertRefused(changed, "coefficient " + i);
                    found++;
                }
            }
        }
    }

    /** The scheme leaves this to the key objects. */
    @Test
    void refusesWrongLengths() throws Exception {
        use(Sets.named("ees401ep2"));
        SvesPrivateKey outer = SetRegistry.builtIn()
                .named(set.name())
                .rawPrivateKey(Sets.rawPrivateKey(set))
                .forSves();
        byte[] message = new byte[set.maxMsgLen() + 1];
        assertThrows(IllegalBlockSizeException.class, () -> outer.getPublicKey().encrypt(message, null, CONSTANT_TIME));
        byte[] ciphertext = new byte[outer.getParameterSet().ciphertextBytes() + 1];
        assertThrows(IllegalBlockSizeException.class, () -> outer.decrypt(ciphertext, CONSTANT_TIME));
    }

    @Test
    void givesUpWhenNoDrawIsBalanced() throws Exception {
        use(Sets.withDm0(Sets.named("ees251ep6"), 126));
        AtomicInteger draws = new AtomicInteger();
        assertThrows(
                ProviderException.class,
                () -> sves.encrypt(key.publicKey(), MESSAGE, b -> draws.incrementAndGet(), CONSTANT_TIME));
        assertEquals(Sves.MAX_ATTEMPTS, draws.get());
    }

    /** No byte of the message may be left in the outcome either. */
    private void assertRefused(byte[] ciphertext, String why) {
        for (Multiplication multiplication : Multiplication.values()) {
            Opened opened = Materials.decrypt(sves, set, key, ciphertext, multiplication);
            assertThrows(BadPaddingException.class, opened::reveal, why);
            byte[] held = Reachable.arrays(byte[].class, opened).get(0);
            assertArrayEquals(new byte[set.maxMsgLen()], held, why);
        }
    }
}
