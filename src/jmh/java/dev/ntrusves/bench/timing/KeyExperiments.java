package dev.ntrusves.bench.timing;

import static dev.ntrusves.bench.timing.Experiment.KEY_COST;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.timing.Experiment.Operation;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.kem.DecapsulationKey;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.internal.sves.SvesKeys;
import dev.ntrusves.spec.NtruKey;
import java.util.List;
import java.util.function.Supplier;

/** The experiments on making and importing keys. */
final class KeyExperiments {
    private final Draws random = new Draws();

    Experiment<byte[]> svesGeneration(String name) {
        SvesKeys keys = BuiltInSets.sves(name).sves().keys;
        return random.byRandomBytes("generate " + name, KEY_COST, bytes -> keys.generate(Draws.replay(bytes)));
    }

    /** The HPS sets sort here; encapsulation covers their other shuffle. */
    Experiment<byte[]> kemGeneration(String name) {
        Kem kem = BuiltInSets.kem(name).kem();
        return random.byRandomBytes(
                "generate " + name, KEY_COST, bytes -> kem.generate(Draws.replay(bytes), Shuffle.SORTING));
    }

    /** A composite key gets its NTRU half this way. Its whole derivation cannot leave out the JDK's X25519. */
    Experiment<byte[]> kemDerivation(String name) {
        Kem kem = BuiltInSets.kem(name).kem();
        Operation<byte[], DecapsulationKey> derive = seed -> {
            try (RandomSource source = Randomness.seeded(seed, name)) {
                return kem.generate(source, Shuffle.SORTING);
            }
        };
        byte[] fixed = random.bytes(Randomness.SEED_BYTES);
        Pair<byte[]> pair = new Pair<>("one seed / others", fixed::clone, () -> random.bytes(fixed.length));
        return new Experiment<>("derive " + name, KEY_COST, derive, List.of(pair));
    }

    Experiment<byte[]> importing(NtruSet set) {
        Supplier<byte[]> raw = () -> ((NtruKey) set.generate(null).getPrivate()).getRaw();
        byte[] fixed = raw.get();
        Pair<byte[]> pair = new Pair<>("one key / others", fixed::clone, raw::get);
        return new Experiment<>("import " + set.name(), KEY_COST, set::rawPrivateKey, List.of(pair));
    }
}
