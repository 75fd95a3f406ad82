package dev.ntrusves.internal.poly.sparse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Degrees;
import dev.ntrusves.support.Reachable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every sparse multiplier against the definition of the product. */
class SparseProductTest {
    static Stream<Named<SvesParameters>> sets() {
        return SetRegistry.builtIn().svesSets().stream().map(set -> Named.of(set.name(), set.dialect().set));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void operandsOfEverySet(SvesParameters set) {
        Random random = new Random(set.name().hashCode());
        int n = set.n();
        for (int[] a : List.of(random.ints(n, 0, set.q()).toArray(), constant(n, set.q() - 1))) {
            List<int[]> factors = new ArrayList<>();
            set.dr().forEach(d -> factors.add(Operands.random(n, d, set.p() == 2 ? 0 : d, random)));
            assertAllMultiply(a, factors, set.q());
        }
    }

    static IntStream degrees() {
        return Degrees.builtIn();
    }

    @ParameterizedTest
    @MethodSource("degrees")
    void termsAtTheEndsOfEveryRing(int n) {
        int[] a = new Random(n).ints(n, 0, 2048).toArray();
        assertAllMultiply(a, List.of(new int[n]), 2048);
        assertAllMultiply(a, List.of(Operands.ones(n, 0)), 2048);
        assertAllMultiply(a, List.of(Operands.ones(n, 0, n - 1)), 2053);
        assertAllMultiply(a, List.of(Operands.ones(n, 0, 1, 2, n - 2, n - 1)), 2053);
    }

    /** At 257 and 21,841 the 16-bit sums are all but full; above 21,845 they hold a single table row. */
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 257, 587, 2048, 16384, 21841, 32749})
    void largestSumsOfEitherSign(int q) {
        int n = 263;
        Random random = new Random(q);
        int[] mixed = random.ints(n, -1, 2).toArray();
        for (int[] a : List.of(constant(n, q - 1), random.ints(n, 0, q).toArray())) {
            for (int[] b : List.of(constant(n, 1), constant(n, -1), mixed)) {
                assertAllMultiply(a, List.of(b), q);
            }
            assertAllMultiply(a, List.of(constant(n, -1), mixed, constant(n, 1)), q);
        }
    }

    @Test
    void keptTablesAndListsOutliveTheirScratchSpace() {
        int n = 251;
        Random random = new Random(1);
        int[] a = random.ints(n, 0, 197).toArray();
        int[] b = Operands.random(n, 24, 24, random);
        Multiplier hybrid = PaperMultipliers.of(Multiplication.HYBRID, new Modulus(197));
        Multiplier.Dense tables;
        Multiplier.Small lists;
        Multiplier.Small terms;
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            // From scratch space, so that the product is wrong if the tables are built again.
            tables = hybrid.prepare(Coefficients.copy(a, w), w);
            lists = hybrid.prepare(Operands.small(List.of(b), w), w);
            terms = new Bailey(new Modulus(197)).prepare(Operands.small(List.of(b), w), w);
            w.keepCopies();
        }
        int[] out = new int[n];
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            tables.multiply(Operands.small(List.of(b), w), out, w);
            assertArrayEquals(naive(a, b, 197), out);
            for (Multiplier.Small kept : List.of(terms, lists)) {
                kept.multiply(a, out, w);
                assertArrayEquals(naive(a, b, 197), out);
                List<int[]> held = Reachable.arrays(int[].class, kept);
                assertFalse(held.isEmpty());
                kept.wipe();
                held.forEach(array -> assertArrayEquals(new int[array.length], array));
            }
            lists.multiply(a, out, w);
            assertArrayEquals(new int[n], out);
        }
    }

    @Test
    void patternsFoundInAWipedOperandStillEnd() {
        int[] b = new int[251];
        b[3] = 1;
        b[9] = 1;
        try (Workspace w = WorkspacePool.of(b.length).borrow()) {
            SparsePolynomial terms = SparsePolynomial.of(b, false, w);
            terms.wipe();
            PatternLists lists = PatternLists.find(terms, w);
            assertEquals(
                    1,
                    IntStream.iterate(lists.first(0), term -> term != PatternLists.END, lists::next)
                            .limit(3)
                            .count());
        }
    }

    @Test
    void anEmptyWindowIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> RowCounts.slidingWindow(0, new int[11]));
    }

    private static void assertAllMultiply(int[] a, List<int[]> factors, int q) {
        int n = a.length;
        int[] expected = naive(a, factors.get(0), q);
        if (factors.size() == 3) {
            int[] product = naive(expected, factors.get(1), q);
            int[] rest = naive(a, factors.get(2), q);
            Arrays.setAll(expected, i -> (product[i] + rest[i]) % q);
        }
        Modulus modulus = new Modulus(q);
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            SparseOperand b = Operands.of(factors, w);
            // The output starts as the input: it may be the same array, and need not be zero.
            Map<String, SparseMultiplier> methods = new LinkedHashMap<>();
            methods.put("Bailey", new Bailey(modulus));
            methods.put("pattern", new Patterns(modulus));
            for (int size : new int[] {1, 2, 5, 17}) {
                methods.put("window of " + size, new SlidingWindow(modulus, size));
            }
            methods.forEach((name, method) -> {
                int[] c = a.clone();
                method.multiply(method.load(c, w), b, c, w);
                assertArrayEquals(expected, c, name);
            });
            SmallPolynomial small = Operands.small(factors, w);
            for (Multiplication choice : EnumSet.complementOf(EnumSet.of(Multiplication.CONSTANT_TIME))) {
                Multiplier multiplier = PaperMultipliers.of(choice, modulus);
                int[] c = a.clone();
                multiplier.prepare(a.clone(), w).multiply(small, c, w);
                assertArrayEquals(expected, c, choice + " with a kept");
                c = a.clone();
                multiplier.prepare(small, w).multiply(c, c, w);
                assertArrayEquals(expected, c, choice + " with b kept");
            }
        }
    }

    private static int[] naive(int[] a, int[] b, int q) {
        int n = a.length;
        int[] c = new int[n];
        for (int j = 0; j < n; j++) {
            for (int i = 0; b[j] != 0 && i < n; i++) {
                c[(i + j) % n] += a[i] * b[j];
            }
        }
        Arrays.setAll(c, k -> Math.floorMod(c[k], q));
        return c;
    }

    private static int[] constant(int n, int value) {
        int[] a = new int[n];
        Arrays.fill(a, value);
        return a;
    }
}
