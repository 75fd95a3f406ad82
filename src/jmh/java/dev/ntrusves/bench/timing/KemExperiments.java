package dev.ntrusves.bench.timing;

import static dev.ntrusves.bench.timing.Experiment.USUAL_COST;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.kem.Composite;
import dev.ntrusves.internal.kem.DecapsulationKey;
import dev.ntrusves.internal.kem.EncapsulationKey;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.kem.ReceivingKey;
import dev.ntrusves.internal.keys.KemSet;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.support.Materials;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** The experiments on the KEM. Decapsulation is timed up to its verdict, which is still a mask. */
final class KemExperiments {
    private final Draws random = new Draws();

    Experiment<byte[]> decapsulation(String name) {
        KemParameters set = BuiltInSets.kem(name).parameters();
        Kem kem = BuiltInSets.kem(name).kem();
        DecapsulationKey key = kem.generate(random::nextBytes, Shuffle.SORTING);
        Callable<byte[]> valid = () -> Materials.encapsulate(key.publicKey(), random::nextBytes, Shuffle.SELECTION)
                .ciphertext();
        Callable<byte[]> rejected = () -> random.damage(valid.call(), 0, set.publicKeyBytes() - 1);
        List<Pair<byte[]>> pairs = new ArrayList<>(List.of(new Pair<>("valid / rejected", valid, rejected)));
        if (set.family() == KemParameters.Family.HRSS) {
            // Valid too, and every polynomial on its way is zero: the hardest test of the processor's arithmetic.
            pairs.add(new Pair<>("valid / all zeros", valid, () -> new byte[set.ciphertextBytes()]));
        }
        return new Experiment<>(
                "decapsulate " + name, USUAL_COST, ciphertext -> Materials.decapsulate(key, ciphertext), pairs);
    }

    Experiment<byte[]> encapsulation(String name) {
        Kem kem = BuiltInSets.kem(name).kem();
        EncapsulationKey key = kem.generate(random::nextBytes, Shuffle.SORTING).publicKey();
        return random.byRandomBytes(
                "encapsulate " + name,
                USUAL_COST,
                bytes -> Materials.encapsulate(key, Draws.replay(bytes), Shuffle.SELECTION));
    }

    /**
     * NTRU's half and the combiner. The X25519 half of each ciphertext is zero, a point of small order, for which the
     * JDK's X25519 is not called. Only NTRU's half can be rejected.
     */
    Experiment<byte[]> compositeDecapsulation(String name) {
        KemSet set = BuiltInSets.kem(name);
        int split = set.parameters().ciphertextBytes();
        ReceivingKey key = new Composite(name, set.kem()).generate(random::nextBytes, Shuffle.SORTING);
        Callable<byte[]> valid = () -> {
            byte[] ciphertext = Materials.encapsulate(key.publicKey(), random::nextBytes, Shuffle.SELECTION)
                    .ciphertext();
            Arrays.fill(ciphertext, split, ciphertext.length, (byte) 0);
            return ciphertext;
        };
        return new Experiment<>(
                "decapsulate " + name + " without X25519",
                USUAL_COST,
                ciphertext -> Materials.decapsulate(key, ciphertext),
                List.of(new Pair<>("valid / rejected", valid, () -> random.damage(valid.call(), 0, split - 1))));
    }
}
