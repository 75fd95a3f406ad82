package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.Degrees;
import dev.ntrusves.support.Plain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvolutionTest {
    private final Random random = new Random(5);

    static IntStream degrees() {
        IntStream builtIn = Degrees.builtIn();
        return IntStream.concat(IntStream.of(7, 257), builtIn).distinct();
    }

    /** The kinds of product that the schemes make, from six runs in a double down to one. */
    @ParameterizedTest
    @MethodSource("degrees")
    void isExactUpToItsBounds(int n) {
        check(n, new Bound(1, n / 4), Bound.dense(n, 1));
        check(n, Bound.dense(n, 1024), new Bound(1, n / 3));
        check(n, new Bound(23, 506), Bound.dense(n, 1024));
        check(n, Bound.dense(n, 1), Bound.dense(n, 8192));
        check(n, Bound.dense(n, 8192), Bound.dense(n, 8192));
    }

    /** Between these sizes the plan changes several times, so some of them have no bit or error to spare. */
    @ParameterizedTest
    @ValueSource(ints = {127, 509})
    void isExactAtEverySize(int n) {
        for (int size = 1; size < 1 << 16; size += 1 + size / 2) {
            check(n, new Bound(1, 64), Bound.dense(n, size));
        }
    }

    private void check(int n, Bound fixed, Bound varying) {
        Convolution convolution = new Convolution(n, fixed, varying);
        // Constant signs fill every field to its brim; the square wave and the noise are for the rounding.
        List<IntUnaryOperator> signs = List.of(i -> 1, i -> i / 3 % 2 * 2 - 1, i -> random.nextInt(2) * 2 - 1);
        for (IntUnaryOperator sign : signs) {
            int[] a = extreme(n, fixed, sign);
            int[] b = extreme(n, varying, sign);
            int[] expected =
                    Arrays.stream(Plain.multiply(a, b)).mapToInt(x -> (int) x).toArray();
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                int[] out = new int[n];
                convolution.multiply(a, b, out, w);
                assertArrayEquals(expected, out, fixed + " by " + varying);
                Arrays.setAll(b, i -> -b[i]);
                Arrays.setAll(expected, i -> -expected[i]);
                convolution.prepare(a.clone()).multiply(b, b, w);
                assertArrayEquals(expected, b, fixed + " by " + varying);
            }
        }
    }

    static int[] extreme(int n, Bound bound, IntUnaryOperator sign) {
        long count = bound.sumAbs() / bound.maxAbs();
        return IntStream.range(0, n)
                .map(i -> i < count ? bound.maxAbs() * sign.applyAsInt(i) : 0)
                .toArray();
    }

    @Test
    void lentOperandsOutliveOtherProducts() {
        int n = 251;
        Convolution convolution = new Convolution(n, Bound.dense(n, 9), Bound.dense(n, 9));
        int[] a = random.ints(n, 0, 10).toArray();
        int[] b = random.ints(n, 0, 10).toArray();
        int[] c = random.ints(n, 0, 10).toArray();
        int[] out = new int[n];
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            Spectrum byA = convolution.lend(a, w);
            Spectrum byB = convolution.lend(b, w);
            convolution.multiply(c, c, out, w);
            byA.multiply(c, out, w);
            assertArrayEquals(Plain.multiply(a, c, Integer.MAX_VALUE), out);
            byB.multiply(c, out, w);
            assertArrayEquals(Plain.multiply(b, c, Integer.MAX_VALUE), out);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {197, 2027, 2339, 3301, 4673, 32749})
    void reducesProductsThatOverflowAnInt(int q) {
        int n = 787;
        Bound bound = Bound.dense(n, q / 2);
        Convolution convolution = new Convolution(n, bound, bound);
        int[] a = extreme(n, bound, i -> 1);
        for (int[] b : List.of(
                a, extreme(n, bound, i -> -1), random.ints(n, -q / 2, q / 2).toArray())) {
            int[] expected = Arrays.stream(Plain.multiply(a, b))
                    .mapToInt(x -> Plain.centre(x, q))
                    .toArray();
            int[] out = new int[n];
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                convolution.multiply(a, b, out, new Modulus(q), w);
            }
            assertArrayEquals(expected, out);
        }
    }

    /** With one run, the error's bound is at least 2^-53 * 64 * n * size^2, and must stay below 1/2. */
    @Test
    void refusesBoundsThatItCannotProveExact() {
        Bound large = Bound.dense(1024, 1 << 18);
        assertThrows(IllegalArgumentException.class, () -> new Convolution(1024, large, large));
        Bound nearly = Bound.dense(1024, 3 << 16);
        assertThrows(IllegalArgumentException.class, () -> new Convolution(1024, nearly, nearly));
        check(1024, Bound.dense(1024, 1 << 17), Bound.dense(1024, 1 << 17));
    }
}
