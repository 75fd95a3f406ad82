package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.kem.Fixture.source;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.params.KemParameters.Family;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.SeededRandom;
import java.lang.reflect.Field;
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
                KemPrivateKey made = at.kem().generate(source);
                KemPrivateKey read = at.kem().decodePrivate(Materials.raw(made));
                assertArrayEquals(Materials.raw(made), Materials.raw(read));
                assertArrayEquals(
                        made.publicMaterial().raw(), read.publicMaterial().raw());
                Materials.Sent sent = Materials.encapsulate(
                        at.kem().decodePublic(made.publicMaterial().raw()), source);
                assertArrayEquals(
                        sent.secret(),
                        Materials.decapsulate(made, sent.ciphertext()).bytes());
                assertArrayEquals(
                        sent.secret(),
                        Materials.decapsulate(read, sent.ciphertext()).bytes());
            }
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void makesTheSpecifiedCallsToTheSource(Fixture at) {
        int count = at.set().n() - 1;
        int pair = at.set().family() == Family.HPS ? count + 30 * count / 8 : 2 * count;
        FixedRandom random = new FixedRandom(new SeededRandom("calls").bytes(2 * pair + 32));
        Materials.encapsulate(at.kem().generate(Randomness.direct(random)).publicMaterial(), Randomness.direct(random));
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
            assertThrows(ProviderException.class, () -> at.kem().generate(Randomness.direct(new FixedRandom(bytes))));
        }
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void aSourceOfZerosGivesNeitherKeyNorSecret(Fixture at) {
        RandomSource zeros = Randomness.direct(new FixedRandom(new byte[20_000]));
        KemPublicKey key = at.key("zeros").publicMaterial();
        assertThrows(ProviderException.class, () -> at.kem().generate(zeros));
        assertThrows(ProviderException.class, () -> Materials.encapsulate(key, zeros));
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
        try (Workspace w = Ring.of(677).borrow()) {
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
        KemPrivateKey key = at.key("destroy");
        byte[] ciphertext =
                Materials.encapsulate(key.publicMaterial(), source("first")).ciphertext();
        Materials.decapsulate(key, ciphertext);
        KemPrivateKey.Spectra spectra = spectraOf(key);
        Materials.decapsulate(key, ciphertext);
        assertSame(spectra, spectraOf(key));

        key.destroy();
        assertArrayEquals(new byte[at.set().privateKeyBytes()], field(key, "raw", byte[].class));
        for (KeptSpectrum spectrum : List.of(spectra.f(), spectra.fp(), spectra.check())) {
            try (Workspace w = Ring.of(at.set().n()).borrow()) {
                int[] product = w.polynomial();
                product[0] = 1;
                spectrum.multiply(product, product, w);
                assertArrayEquals(new int[product.length], product);
            }
        }
        assertThrows(IllegalStateException.class, () -> Materials.raw(key));
        assertThrows(IllegalStateException.class, () -> Materials.decapsulate(key, ciphertext));
        assertArrayEquals(
                ciphertext,
                Materials.encapsulate(key.publicMaterial(), source("first")).ciphertext());
    }

    @ParameterizedTest
    @MethodSource(SETS + "all")
    void aKeyDestroyedBeforeItsFirstUsePrecomputesNothing(Fixture at) throws Exception {
        KemPrivateKey key = at.key("unused");
        key.destroy();
        assertThrows(
                IllegalStateException.class,
                () -> Materials.decapsulate(key, new byte[at.set().ciphertextBytes()]));
        assertNull(spectraOf(key));
    }

    private static int[] correlated(int first, int... a) {
        Sampler.correlate(a, first);
        return a;
    }

    private static KemPrivateKey.Spectra spectraOf(KemPrivateKey key) throws ReflectiveOperationException {
        return (KemPrivateKey.Spectra) field(key, "spectra", Precomputed.class).ifMade();
    }

    private static <T> T field(KemPrivateKey key, String name, Class<T> type) throws ReflectiveOperationException {
        Field field = KemPrivateKey.class.getDeclaredField(name);
        field.setAccessible(true);
        return type.cast(field.get(key));
    }
}
