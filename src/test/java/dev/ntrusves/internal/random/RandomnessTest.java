package dev.ntrusves.internal.random;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.SeededRandom;
import java.nio.BufferUnderflowException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.bouncycastle.crypto.engines.ChaCha7539Engine;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.junit.jupiter.api.Test;

class RandomnessTest {
    private final byte[] seed = new SeededRandom("seed").bytes(32);

    @Test
    void directPassesEachRequestOnAsOneCall() {
        FixedRandom random = new FixedRandom(seed);
        RandomSource source = Randomness.direct(random);
        assertArrayEquals(Arrays.copyOf(seed, 12), next(source, 12));
        assertArrayEquals(Arrays.copyOfRange(seed, 12, 32), next(source, 20));
        assertEquals(List.of(12, 20), random.requests());
    }

    @Test
    void onlyAnAnswerOfAllZerosCountsAsBroken() {
        for (int bit = 0; bit < 8 * 21; bit++) {
            byte[] answer = new byte[21];
            answer[bit / 8] = (byte) (1 << bit % 8);
            assertArrayEquals(answer, next(Randomness.direct(new FixedRandom(answer)), 21));
        }
        RandomSource failsLater = Randomness.direct(new FixedRandom(seed, new byte[21]));
        next(failsLater, 32);
        assertThrows(ProviderException.class, () -> next(failsLater, 21));
        assertThrows(ProviderException.class, () -> Randomness.expanded(new FixedRandom(new byte[32])));
    }

    @Test
    void aSourceThatDoesNothingCannotPassOldBytesOffAsNew() {
        @SuppressWarnings("serial")
        RandomSource idle = Randomness.direct(new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {}
        });
        assertThrows(ProviderException.class, () -> next(idle, 32));
    }

    @Test
    void theExceptionOfASourceComesThrough() {
        assertThrows(BufferUnderflowException.class, () -> next(Randomness.direct(new FixedRandom()), 32));
        assertThrows(BufferUnderflowException.class, () -> Randomness.expanded(new FixedRandom()));
    }

    @Test
    void expandedIsTheChaCha20StreamOfOneSeed() {
        ChaCha7539Engine peer = new ChaCha7539Engine();
        peer.init(true, new ParametersWithIV(new KeyParameter(seed), new byte[12]));
        FixedRandom random = new FixedRandom(seed);
        try (RandomSource source = Randomness.expanded(random)) {
            for (int length : new int[] {10, 2028, 32}) {
                byte[] expected = new byte[length];
                peer.processBytes(expected, 0, length, expected, 0);
                assertArrayEquals(expected, next(source, length));
            }
        }
        assertEquals(List.of(32), random.requests());
    }

    @Test
    void aClosedExpansionGivesNoMore() {
        RandomSource source = Randomness.expanded(null);
        source.close();
        source.close();
        assertThrows(IllegalStateException.class, () -> next(source, 32));
    }

    @Test
    void theDefaultSourceGivesAFreshSeedEachTime() {
        assertFalse(Arrays.equals(next(Randomness.expanded(null), 32), next(Randomness.expanded(null), 32)));
    }

    @Test
    void seededIsTheDocumentedExpansion() {
        HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
        hkdf.init(new HKDFParameters(seed, null, "ntrusves/v1 key from seed ntruhrss701".getBytes(US_ASCII)));
        byte[] key = new byte[32];
        hkdf.generateBytes(key, 0, key.length);
        SHAKEDigest shake = new SHAKEDigest(128);
        shake.update(key, 0, key.length);

        RandomSource source = Randomness.seeded(seed, "ntruhrss701");
        byte[] expected = new byte[1400];
        shake.doOutput(expected, 0, expected.length);
        assertArrayEquals(expected, next(source, expected.length));

        source.close();
        shake.doOutput(expected, 0, expected.length);
        assertFalse(Arrays.equals(expected, next(source, expected.length)), "closing wipes the stream");
    }

    @Test
    void aSeedHas32Bytes() {
        assertThrows(IllegalArgumentException.class, () -> Randomness.seeded(new byte[31], "ntruhrss701"));
        assertThrows(IllegalArgumentException.class, () -> Randomness.seeded(new byte[33], "ntruhrss701"));
    }

    /** Starts from an array that is not zero, as a retry does. */
    private static byte[] next(RandomSource source, int length) {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) 0x55);
        source.fill(bytes);
        return bytes;
    }
}
