package dev.ntrusves.internal.kem;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.WarmBenchmark;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.hash.Shake128;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.inverse.InverseMod3;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Each costly step of the 2017 KEM alone. It stands in the KEM's package to time the very methods that the KEM calls.
 * Their time does not depend on their inputs, so one input serves.
 */
public class Kem2017StepsBenchmark extends WarmBenchmark {
    public static final String SET = "ntruhrss701-2017";
    private static final int SEED_BYTES = 32;

    private final KemParameters set = BuiltInSets.kem(SET).parameters();
    private final WorkspacePool workspaces = WorkspacePool.of(set.n());
    private final Dpke dpke = new Dpke(set);
    private final int[] ternary = new Random(1).ints(set.n(), -1, 2).toArray();
    private final int[] modQ =
            new Random(2).ints(set.n(), -set.q() / 2, set.q() / 2).toArray();
    private final int[] out = new int[set.n()];
    private final KeptSpectrum h = dpke.modQByTernary().prepare(modQ.clone());
    private final KeptSpectrum f = dpke.ternaryByModQ().prepare(ternary.clone());
    private final KeptSpectrum fp = dpke.ternaryByTernary().prepare(ternary.clone());

    @Benchmark
    public int multiplyByH() {
        return step(w -> {
            h.multiply(ternary, out, w);
            return out[0];
        });
    }

    @Benchmark
    public int multiplyByFAndFp() {
        return step(w -> dpke.decrypt(f, fp, modQ, w)[0]);
    }

    @Benchmark
    public int multiplyByG() {
        return step(w -> {
            dpke.multiplyByG(dpke.ternaryByModQ().lend(ternary, w), modQ, w);
            return modQ[0];
        });
    }

    @Benchmark
    public int invertModQ() {
        return step(w -> dpke.invert(ternary, out, w));
    }

    @Benchmark
    public int invertMod3() {
        return step(w -> InverseMod3.almostInvert(ternary, out, w));
    }

    @Benchmark
    public int sample() {
        return step(w -> Sampler.binomial(w.bytes(SEED_BYTES), 0, w)[0]);
    }

    /** From the packed message to the seed of r, the secret and the tag. */
    @Benchmark
    public int hash() {
        return step(w -> {
            byte[] output = w.bytes(2 * SEED_BYTES + set.tritBytes());
            try (Shake128 stream = new Shake128(w.bytes(set.tritBytes()))) {
                stream.squeeze(output);
            }
            return output[0];
        });
    }

    private int step(ToIntFunction<Workspace> step) {
        try (Workspace w = workspaces.borrow()) {
            return step.applyAsInt(w);
        }
    }
}
