package dev.ntrusves.internal.sves.padding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.sample.BudgetTest;
import dev.ntrusves.internal.sves.Sets;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.Reachable;
import dev.ntrusves.support.SeededRandom;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The BPGM and the MGF against {@link PlainSves}, and the budgets that keep their time constant. */
class GeneratorsTest {
    private static final String EACH_KIND = "dev.ntrusves.internal.sves.Sets#eachKind";

    /**
     * Holds BPGM1 and BPGM2 to their plain form. Budgets from the weight upwards run out, just fail to,
     * or end exactly at the last index.
     */
    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void blindingIsTheSameUnderAnyBudget(String name) throws Exception {
        SvesParameters set = Sets.named(name);
        int weight = Shape.balanced(set.dr(), set.p()).positions();
        for (int seed = 0; seed < 60; seed++) {
            checkBlinding(set, weight + seed % 20 * weight / 60, seed);
        }
    }

    /** So heavy a factor goes far beyond the blocks that Bouncy Castle computes first; the others end on a word. */
    @ParameterizedTest
    @CsvSource({"bc-APR2011_439, 439, 215", "ees449ep1, 257, 96", "ees449ep1, 383, 1", "ees251ep6, 193, 144"})
    void blindingOfUnusualWeights(String name, int n, int d) throws Exception {
        SvesParameters set = Sets.variant(Sets.named(name), n, List.of(d), 1, 0, 0);
        for (int seed = 0; seed < 10; seed++) {
            checkBlinding(set, (set.p() - 1) * d * (1 + seed), seed);
        }
    }

    private static void checkBlinding(SvesParameters set, int budget, int seed) throws Exception {
        byte[] sData = new SeededRandom("sData " + seed).bytes(40);
        Dialect dialect = Sets.dialect(set);
        int firstSign = Reachable.field(dialect.bpgm(), "firstSign", Integer.class);
        Bpgm bpgm = new Bpgm(igf(dialect), dialect.shapeR(), firstSign, budget);
        try (Workspace w = WorkspacePool.of(set.n()).borrow()) {
            Seed z = Seed.of(MessageDigest.getInstance(set.hash()), Arrays.copyOf(sData, 44), sData.length);
            assertArrayEquals(
                    new PlainSves(set).blinding(sData), bpgm.generate(z, w).coefficients());
        }
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void theMaskIsTheSameUnderAnyBudget(String name) throws Exception {
        SvesParameters set = Sets.named(name);
        for (int seed = 0; seed < 60; seed++) {
            int[] bigR = new Random(seed).ints(set.n(), 0, set.q()).toArray();
            try (Workspace w = WorkspacePool.of(set.n()).borrow()) {
                int[] mask = mgf(set, Trits.length(set.n()) + seed % 10)
                        .mask(bigR, MessageDigest.getInstance(set.hash()), w);
                assertArrayEquals(
                        new PlainSves(set).mask(bigR),
                        Arrays.stream(mask, 0, set.n()).map(x -> x % set.p()).toArray());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.internal.sves.Sets#all")
    void theBudgetOfCandidatesRunsOutOnceIn2To80(String name) throws Exception {
        SvesParameters set = Sets.named(name);
        int range = 1 << set.c();
        double[] chances = set.dr().stream()
                .flatMapToInt(d -> IntStream.range(0, (set.p() - 1) * d))
                .mapToDouble(taken -> (double) (range / set.n()) * (set.n() - taken) / range)
                .toArray();
        BudgetTest.checkBudget(chances, igf(Sets.dialect(set)).budget(Shape.balanced(set.dr(), set.p())));
    }

    private static Igf igf(Dialect dialect) throws ReflectiveOperationException {
        return Reachable.field(dialect.bpgm(), "igf", Igf.class);
    }

    /** Returns the dialect's MGF with another budget, if it has one. */
    private static Mgf mgf(SvesParameters set, int budget) throws ReflectiveOperationException {
        Mgf mgf = Sets.dialect(set).mgf();
        if (mgf instanceof Mgf1) {
            return mgf;
        }
        BitOrder order = Reachable.field(mgf, "seedOrder", BitOrder.class);
        return new MgfTp1(set.n(), order, Reachable.field(mgf, "zeroDigit", Integer.class), budget);
    }
}
