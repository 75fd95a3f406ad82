package dev.ntrusves.internal.poly.inverse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.support.Degrees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An inverse is unique, so a schoolbook product checks it. Euclid's algorithm checks each refusal. */
class InverseTest {
    /** Every n in use, and two at which a row exactly fills, or just spills from, its words. */
    static IntStream degrees() {
        IntStream inUse = Degrees.builtIn();
        return IntStream.concat(inUse, IntStream.of(257, 769)).distinct();
    }

    @ParameterizedTest
    @MethodSource("degrees")
    void invertsModuloTwoAndThree(int n) {
        for (int[] a : operands(n, 16383)) {
            checkModPrime(a, 2);
            checkModPrime(a, 3);
        }
    }

    /** Phi has two factors modulo 2 at n = 7. */
    @ParameterizedTest
    @CsvSource({"5, 2", "7, 2", "5, 3", "7, 3"})
    void invertsOrRefusesEveryOperandOfATinyRing(int n, int p) {
        for (int digits = 0; digits < Math.pow(p, n); digits++) {
            int[] a = new int[n];
            for (int i = 0, rest = digits; i < n; i++, rest /= p) {
                a[i] = rest % p;
            }
            checkModPrime(a, p);
        }
    }

    /** Where p is a square modulo n, the sum of X^i over the squares i, or that plus 1, has half of Phi's roots. */
    @ParameterizedTest
    @CsvSource({"439, 2", "743, 2", "1087, 2", "251, 3", "743, 3", "1499, 3"})
    void refusesAFactorOfPhi(int n, int p) {
        int[] a = new int[n];
        for (int i = 1; i < n; i++) {
            a[i * i % n] = 1;
        }
        assertTrue(!isCoprimeToPhi(a, p));
        checkModPrime(a, p);
    }

    @ParameterizedTest
    @MethodSource("degrees")
    void invertsModuloAPowerOfTwo(int n) {
        checkModPowerOfTwo(n, 11, 4);
        checkModPowerOfTwo(n, 14, 8192);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 15})
    void reachesEveryPrecision(int logQ) {
        checkModPowerOfTwo(251, logQ, 1 << (logQ - 1));
    }

    private static List<int[]> operands(int n, int maxAbs) {
        Random random = new Random(n);
        List<int[]> operands = new ArrayList<>();
        for (int parity = 0; parity < 2; parity++) {
            int[] a = random.ints(n, 1 - maxAbs, maxAbs).toArray();
            a[0] += (Arrays.stream(a).sum() ^ parity) & 1;
            operands.add(a);
        }
        // Zero, multiples of Phi, and single terms, which drive the degrees furthest apart.
        for (int fill : new int[] {0, maxAbs}) {
            operands.add(IntStream.range(0, n).map(i -> fill).toArray());
            for (int at : new int[] {0, n - 2, n - 1}) {
                operands.add(IntStream.range(0, n)
                        .map(i -> i == at ? fill - 1 : fill)
                        .toArray());
            }
        }
        return operands;
    }

    private static void checkModPrime(int[] a, int p) {
        int n = a.length;
        int[] inverse = a.clone();
        int mask;
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            mask = p == 2 ? InverseMod2.invert(inverse, inverse, w) : InverseMod3.invert(inverse, inverse, w);
        }
        if (mask == 0) {
            assertTrue(!isCoprimeToPhi(a, p), "refused an invertible operand");
            return;
        }
        assertEquals(-1, mask);
        assertTrue(inverse[n - 1] == 0 && Arrays.stream(inverse).allMatch(c -> 0 <= c && c < p), "canonical");
        assertArrayEquals(one(n), modPhi(product(inverse, a), p));
    }

    private static void checkModPowerOfTwo(int n, int logQ, int maxAbs) {
        InverseModPowerOfTwo inverter = new InverseModPowerOfTwo(n, logQ, Bound.dense(n, maxAbs));
        for (int[] a : operands(n, maxAbs).subList(0, 8)) {
            int[] inverse = new int[n];
            int mask;
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                mask = inverter.invert(a, inverse, w);
            }
            if (mask == 0) {
                assertTrue(Arrays.stream(a).sum() % 2 == 0 || !isCoprimeToPhi(a, 2), "refused an invertible operand");
            } else {
                assertEquals(-1, mask);
                assertArrayEquals(
                        one(n),
                        Arrays.stream(product(inverse, a))
                                .map(c -> c & ((1 << logQ) - 1))
                                .toArray());
            }
        }
    }

    private static int[] one(int n) {
        return Arrays.copyOf(new int[] {1}, n);
    }

    private static int[] product(int[] a, int[] b) {
        int n = a.length;
        int[] product = new int[n];
        int[] rotated = new int[n];
        for (int i = 0; i < n; i++) {
            System.arraycopy(b, 0, rotated, i, n - i);
            System.arraycopy(b, n - i, rotated, 0, i);
            addMultiple(product, a[i], rotated);
        }
        return product;
    }

    private static void addMultiple(int[] sum, int factor, int[] b) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * b[i];
        }
    }

    private static int[] modPhi(int[] a, int p) {
        return Arrays.stream(a).map(c -> Math.floorMod(c - a[a.length - 1], p)).toArray();
    }

    private static boolean isCoprimeToPhi(int[] a, int p) {
        int[] f = new int[a.length];
        Arrays.fill(f, 1);
        int[] g = modPhi(a, p);
        for (int low = degree(g); low >= 0; low = degree(g)) {
            for (int high = degree(f); high >= low; high--) {
                int factor = p - f[high] * g[low] % p; // modulo 2 or 3, a unit is its own inverse
                for (int i = 0; i <= low; i++) {
                    f[high - low + i] = (f[high - low + i] + factor * g[i]) % p;
                }
            }
            int[] remainder = f;
            f = g;
            g = remainder;
        }
        return degree(f) == 0;
    }

    private static int degree(int[] a) {
        int degree = a.length - 1;
        while (degree >= 0 && a[degree] == 0) {
            degree--;
        }
        return degree;
    }
}
