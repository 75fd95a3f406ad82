package dev.ntrusves.internal.keys;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.support.FixedRandom;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.SeededRandom;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The KEM sorts, as specified, wherever a caller can tell, and otherwise takes the quicker way. */
class ShuffleChoiceTest {
    private final byte[] seed = new SeededRandom("seed").bytes(32);

    static List<KemSet> sets() {
        return SetRegistry.builtIn().sets().stream()
                .filter(KemSet.class::isInstance)
                .map(KemSet.class::cast)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("sets")
    void aCallersSourceIsSorted(KemSet set) {
        KemPrivateKey key = set.newKey(new SeededRandom("key"));
        assertSortedFrom(Randomness.direct(new SeededRandom("key")), key);
        byte[] ciphertext = key.getPublicKey().encapsulate(new SeededRandom("send"), new byte[32]);
        assertArrayEquals(send(key, Randomness.direct(new SeededRandom("send")), Shuffle.SORTING), ciphertext);
    }

    @ParameterizedTest
    @MethodSource("sets")
    void aSeedIsSorted(KemSet set) {
        assumeFalse(set instanceof CompositeSet, "whose seed is its raw key, as the known answers show");
        assertSortedFrom(Randomness.seeded(seed, set.name()), set.keyFromSeed(seed));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void anExpandedSourceSelects(KemSet set) {
        KemPrivateKey key = set.keyFromSeed(seed);
        byte[] ciphertext = key.getPublicKey().sendSecret(new byte[32], Randomness.expanded(new FixedRandom(seed)));
        assertArrayEquals(send(key, Randomness.expanded(new FixedRandom(seed)), Shuffle.SELECTION), ciphertext);
    }

    private static void assertSortedFrom(RandomSource source, KemPrivateKey key) {
        KemSet set = key.getParameterSet();
        assertEquals(new KemPrivateKey(set, set.scheme().generate(source, Shuffle.SORTING)), key);
    }

    private static byte[] send(KemPrivateKey key, RandomSource source, Shuffle shuffle) {
        return Materials.encapsulate(key.key.publicKey(), source, shuffle).ciphertext();
    }
}
