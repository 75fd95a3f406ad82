package dev.ntrusves.internal.sves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.support.Plain;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.SeededRandom;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The BPGM and the MGF against {@link PlainSves}, and the budgets that keep their time constant. */
class GeneratorsTest {
    private static final String EACH_KIND = "dev.ntrusves.internal.sves.Sets#eachKind";

    /** Budgets from the weight upwards run out, just fail to, or end exactly at the last index. */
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
        Bpgm bpgm = new Bpgm(set, Shape.balanced(set.dr(), set.p()), budget);
        try (Workspace w = Ring.of(set.n()).borrow()) {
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
            try (Workspace w = Ring.of(set.n()).borrow()) {
                int[] mask =
                        new Mgf(set, set.tritBytes() + seed % 10).mask(bigR, MessageDigest.getInstance(set.hash()), w);
                assertArrayEquals(
                        new PlainSves(set).mask(bigR),
                        Arrays.stream(mask, 0, set.n()).map(x -> x % set.p()).toArray());
            }
        }
    }

    /** Positions at both ends, all ones in a row, and more rows than a byte can count. */
    @ParameterizedTest
    @CsvSource({"251, 2, 8", "257, 2, 192", "383, 3, 140", "401, 3, 8", "1499, 3, 30", "31, 3, 15"})
    void expandsAProductForm(int n, int p, int d) {
        Shape shape = Shape.balanced(List.of(d, d, d), p);
        int weight = shape.weight(0);
        Random random = new Random(n);
        int[] lowest = IntStream.range(0, weight).toArray();
        int[] highest = IntStream.range(n - weight, n).toArray();
        for (int[] f1 : List.of(lowest, highest, Plain.positions(random, n, weight))) {
            for (int[] f2 : List.of(lowest, highest, Plain.positions(random, n, weight))) {
                int[] f3 = Plain.positions(random, n, weight);
                int[] positions = List.of(f1, f2, f3).stream()
                        .flatMapToInt(Arrays::stream)
                        .toArray();
                int[] out = new int[n];
                try (Workspace w = Ring.of(n).borrow()) {
                    ProductForm.expand(positions, shape, out, w);
                }
                assertArrayEquals(
                        Plain.multiplyAdd(Plain.ternary(n, f1, d), Plain.ternary(n, f2, d), Plain.ternary(n, f3, d)),
                        out);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.internal.sves.Sets#all")
    void theBudgetOfCandidatesRunsOutOnceIn2To80(String name) {
        SvesParameters set = Sets.named(name);
        int range = 1 << set.c();
        double[] chances = set.dr().stream()
                .flatMapToInt(d -> IntStream.range(0, (set.p() - 1) * d))
                .mapToDouble(taken -> (double) (range / set.n()) * (set.n() - taken) / range)
                .toArray();
        checkBudget(chances, new Igf(set).budget(Shape.balanced(set.dr(), set.p())));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 51, 136, 300})
    void theBudgetOfMaskBytesRunsOutOnceIn2To80(int wanted) {
        double[] chances = new double[wanted];
        Arrays.fill(chances, 243 / 256.0);
        checkBudget(chances, Budget.trials(chances));
    }

    private static void checkBudget(double[] chances, int budget) {
        assertTrue(chanceOfRunningOut(chances, budget) < 0x1p-80, "too small");
        assertTrue(chanceOfRunningOut(chances, budget * 4 / 5) > 0x1p-80, "wasteful");
    }

    /** Exact but for rounding, as nothing is subtracted: entry i is the chance of i successes so far. */
    private static double chanceOfRunningOut(double[] chances, int trials) {
        double[] state = new double[chances.length];
        state[0] = 1;
        for (int trial = 0; trial < trials; trial++) {
            for (int i = state.length - 1; i >= 0; i--) {
                state[i] = state[i] * (1 - chances[i]) + (i == 0 ? 0 : state[i - 1] * chances[i - 1]);
            }
        }
        return Arrays.stream(state).sum();
    }
}
