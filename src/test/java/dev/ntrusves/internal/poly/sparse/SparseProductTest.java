package dev.ntrusves.internal.poly.sparse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
        return Catalog.builtIn().entries().stream()
                .map(entry -> entry.parameters())
                .filter(SvesParameters.class::isInstance)
                .map(set -> Named.of(set.name(), (SvesParameters) set));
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
        return Catalog.builtIn().entries().stream()
                .mapToInt(entry -> entry.parameters().n())
                .distinct();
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
        SlidingWindow.Tables tables;
        Patterns patterns;
        SparseOperand operand;
        try (Workspace w = Ring.of(n).borrow()) {
            tables = SlidingWindow.DEFAULT.tables(a, w);
            patterns = Patterns.find(Operands.of(List.of(b), w), n, w).copy(w);
            operand = Operands.of(List.of(b), w).copy(w);
            w.keepCopies();
        }
        Modulus modulus = new Modulus(197);
        int[] out = new int[n];
        try (Workspace w = Ring.of(n).borrow()) {
            tables.multiply(operand, modulus, out, w);
            assertArrayEquals(naive(a, b, 197), out);
            patterns.multiply(a, modulus, out, w);
            assertArrayEquals(naive(a, b, 197), out);

            patterns.wipe();
            operand.wipe();
            assertEquals(0, patterns.multiply(a, modulus, out, w));
            assertArrayEquals(new int[n], out);
            assertEquals(
                    0, IntStream.range(0, 48).map(operand.factor(0)::degree).sum());
        }
    }

    @Test
    void patternsFoundInAWipedOperandStillEnd() {
        int[] b = new int[251];
        b[3] = 1;
        b[9] = 1;
        try (Workspace w = Ring.of(b.length).borrow()) {
            SparsePolynomial terms = SparsePolynomial.of(b, w);
            terms.wipe();
            PatternLists lists = PatternLists.find(terms, b.length, w);
            assertEquals(
                    2,
                    IntStream.iterate(lists.first(0), term -> term != PatternLists.END, lists::next)
                            .limit(3)
                            .count());
        }
    }

    @Test
    void anEmptyWindowIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new SlidingWindow(0));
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
        try (Workspace w = Ring.of(n).borrow()) {
            SparseOperand b = Operands.of(factors, w);
            // The output starts as the input: it may be the same array, and need not be zero.
            int[] c = a.clone();
            Bailey.multiply(c, b, modulus, c, w);
            assertArrayEquals(expected, c, "Bailey");
            c = a.clone();
            Patterns.multiply(c, b, modulus, c, w);
            assertArrayEquals(expected, c, "pattern");
            for (int size : new int[] {1, 2, 5, 17}) {
                c = a.clone();
                new SlidingWindow(size).multiply(c, b, modulus, c, w);
                assertArrayEquals(expected, c, "window of " + size);
            }
            c = a.clone();
            SlidingWindow.DEFAULT.tables(a, w).multiply(b, modulus, c, w);
            assertArrayEquals(expected, c, "kept tables");
            Patterns.find(b, n, w).copy(w).multiply(a, modulus, c, w);
            assertArrayEquals(expected, c, "kept lists");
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
