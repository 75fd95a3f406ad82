package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.kem.Fixture.source;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.KemParameters.Family;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.Reachable;
import dev.ntrusves.support.SeededRandom;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KemTest {
    private static final String SETS = "dev.ntrusves.internal.kem.Fixture#";

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void keysAndSecretsSurviveTheRoundTripWithEitherKindOfSource(Fixture at) throws Exception {
        SeededRandom random = new SeededRandom(at.toString());
        for (int round = 0; round < 6; round++) {
            try (RandomSource source = round % 2 == 0 ? Randomness.direct(random) : Randomness.expanded(random)) {
                Shuffle shuffle = round % 2 == 0 ? Shuffle.SORTING : Shuffle.SELECTION;
                DecapsulationKey made = at.kem().generate(source, shuffle);
                DecapsulationKey read = at.kem().readPrivate(at.raw(made));
                assertArrayEquals(at.raw(made), at.raw(read));
                assertArrayEquals(made.publicKey().raw(), read.publicKey().raw());
                Materials.Sent sent = Materials.encapsulate(
                        at.kem().readPublic(made.publicKey().raw()), source, shuffle);
                assertArrayEquals(sent.secret(), at.decapsulate(made, sent.ciphertext()));
                assertArrayEquals(sent.secret(), at.decapsulate(read, sent.ciphertext()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void makesTheSpecifiedCallsToTheSource(Fixture at) {
        int count = at.set().n() - 1;
        int pair = at.set().family() == Family.HPS ? count + 30 * count / 8 : 2 * count;
        FixedRandom random = new FixedRandom(new SeededRandom("calls").bytes(2 * pair + 32));
        at.encapsulate(at.generate(Randomness.direct(random)).publicKey(), Randomness.direct(random));
        assertEquals(
                at.set().family() == Family.HRSS_2017 ? List.of(32, 32) : List.of(pair, 32, pair), random.requests());
    }

    /** Bytes of 255 are zero modulo 3, and pass the test for a source of zeros. */
    @ParameterizedTest
    @MethodSource(SETS + "round3")
    void makesNoKeyFromAZeroPolynomial(Fixture at) {
        int count = at.set().n() - 1;
        for (int start : at.set().family() == Family.HPS ? List.of(0) : List.of(0, count)) {
            byte[] bytes = new SeededRandom("zero").bytes(6 * count);
            Arrays.fill(bytes, start, start + count, (byte) 255);
            assertThrows(ProviderException.class, () -> at.generate(Randomness.direct(new FixedRandom(bytes))));
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void aSourceOfZerosGivesNeitherKeyNorSecret(Fixture at) {
        RandomSource zeros = Randomness.direct(new FixedRandom(new byte[20_000]));
        EncapsulationKey key = at.key("zeros").publicKey();
        assertThrows(ProviderException.class, () -> at.generate(zeros));
        assertThrows(ProviderException.class, () -> at.encapsulate(key, zeros));
    }

    /** Few distinct keys, at both ends of the signed range: the tags then decide the order. */
    @Test
    void sortingOrdersEqualKeysByTheirTags() {
        int[] choices = {0, 1, (1 << 29) - 1, 1 << 29, (1 << 30) - 1};
        int[] keys =
                new Random(30).ints(676, 0, choices.length).map(i -> choices[i]).toArray();
        byte[] random = new byte[Packing.length(676, 30)];
        for (int bit = 0; bit < 676 * 30; bit++) {
            random[bit / 8] |= (byte) ((keys[bit / 30] >> bit % 30 & 1) << bit % 8);
        }
        int[] expected = IntStream.range(0, 676)
                .map(i -> 4 * keys[i] + (i < 127 ? 1 : i < 254 ? 2 : 0))
                .sorted()
                .map(word -> word % 2 != 0 ? 1 : word % 4 != 0 ? -1 : 0)
                .toArray();
        try (Workspace w = WorkspacePool.of(677).borrow()) {
            int[] m = w.polynomial();
            Sampler.bySorting(random, 0, 254, m, w);
            assertArrayEquals(Arrays.copyOf(expected, 677), m);
        }
    }

    @Test
    void onlyANegativeCorrelationFlipsSigns() {
        assertArrayEquals(new int[] {1, 1, -1, 0, 0}, correlated(0, 1, 1, -1, 0, 0));
        assertArrayEquals(new int[] {-1, -1, 0, 1, 0}, correlated(0, 1, -1, 0, 1, 0));
        assertArrayEquals(new int[] {1, 0, 1, 1, 0}, correlated(1, 1, 0, 1, -1, 0));
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void precomputesOnceAndDestroyWipesIt(Fixture at) throws Exception {
        DecapsulationKey key = at.key("destroy");
        byte[] ciphertext = at.encapsulate(key.publicKey(), source("first")).ciphertext();
        at.decapsulate(key, ciphertext);
        List<double[]> spectra = spectraOf(key);
        assertFalse(spectra.isEmpty());
        at.decapsulate(key, ciphertext);
        assertEquals(spectra, spectraOf(key)); // the very same arrays

        key.destroy();
        assertArrayEquals(new byte[at.set().privateKeyBytes()], key.raw);
        for (KeptSpectrum spectrum : List.of(key.f, key.fp, key.hOrHq)) {
            try (Workspace w = WorkspacePool.of(at.set().n()).borrow()) {
                int[] product = w.polynomial();
                product[0] = 1;
                spectrum.multiply(product, product, w);
                assertArrayEquals(new int[product.length], product);
            }
        }
        assertThrows(IllegalStateException.class, () -> at.raw(key));
        assertThrows(IllegalStateException.class, () -> at.decapsulate(key, ciphertext));
        assertArrayEquals(
                ciphertext, at.encapsulate(key.publicKey(), source("first")).ciphertext());
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void aKeyDestroyedBeforeItsFirstUseHoldsOnlyZeros(Fixture at) throws Exception {
        DecapsulationKey key = at.key("unused");
        key.destroy();
        assertThrows(
                IllegalStateException.class,
                () -> at.decapsulate(key, new byte[at.set().ciphertextBytes()]));
        assertTrue(spectraOf(key).stream().flatMapToDouble(Arrays::stream).allMatch(x -> x == 0));
        List<int[]> polynomials = Reachable.arrays(int[].class, key, Fft.class, EncapsulationKey.class);
        assertEquals(3, polynomials.size());
        polynomials.forEach(a -> assertArrayEquals(new int[at.set().n()], a));
    }

    private static int[] correlated(int first, int... a) {
        Sampler.correlate(a, first);
        return a;
    }

    private static List<double[]> spectraOf(DecapsulationKey key) {
        return Reachable.arrays(double[].class, key, Fft.class, EncapsulationKey.class);
    }
}
