package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.Operands;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.sparse.PaperMultipliers;
import dev.ntrusves.internal.poly.sparse.RowCounts;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Reachable;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Means over random blinding polynomials of a binary set of simple form. */
record BinarySamples(SvesParameters set, int samples) {
    BinarySamples(String set, int samples) {
        this(BuiltInSets.sves(set).dialect().set, samples);
    }

    /** Returns the share of neighbouring ones that are so far apart. */
    double share(int distance) {
        return mean(b -> {
            int[] ones = IntStream.range(0, b.length).filter(i -> b[i] == 1).toArray();
            return IntStream.range(1, ones.length)
                            .filter(i -> ones[i] - ones[i - 1] == distance)
                            .count()
                    / (ones.length - 1.0);
        });
    }

    /** Returns the rows that a method adds, its tables included. */
    double rows(Function<int[], RowCounts> method) {
        return mean(b -> method.apply(b).total());
    }

    /** Returns the bytes of the window's tables, as a public key keeps them. */
    int tableBytes() {
        try (Workspace w = WorkspacePool.of(set.n()).borrow()) {
            Multiplier.Dense h = PaperMultipliers.of(Multiplication.HYBRID, new Modulus(set.q()))
                    .prepare(new int[set.n()], w);
            return Reachable.arrays(byte[].class, h).stream()
                    .mapToInt(table -> table.length)
                    .sum();
        }
    }

    private double mean(ToDoubleFunction<int[]> figure) {
        Random random = new Random(1);
        return Stream.generate(() -> Operands.sparse(set.n(), set.dr().get(0), 0, random))
                .limit(samples)
                .mapToDouble(figure)
                .average()
                .orElseThrow();
    }
}
