package dev.ntrusves.internal.poly.fft;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.kernel.FreshFft;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import dev.ntrusves.support.Reachable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the active transform to the two claims of {@link Fft}, at every length that it offers. */
class FftTest {
    /** As large as operands can be while a double holds their product exactly. */
    private static final int SIZE = (1 << 20) - 1;

    /** The proof takes every rounding to err fully and in one direction. No operand that we know comes this close. */
    private static final double SHARE_OF_BOUND = 0.1;

    static IntStream lengths() {
        return IntStream.rangeClosed(200, 3072)
                .map(KernelSwitch.current()::fftLength)
                .distinct();
    }

    /**
     * The bound is reached only if Cauchy and Schwarz's is, which takes an operand and its mirror image. A pure tone
     * also sends all its weight down one path, where errors cannot average out.
     */
    @ParameterizedTest
    @MethodSource("lengths")
    void errorsStayWithinTheProvedBound(int length) {
        Fft fft = FreshFft.of(length);
        Random random = new Random(length);
        List<IntToDoubleFunction> waves = new ArrayList<>();
        waves.add(i -> 1);
        waves.add(i -> random.nextBoolean() ? 1 : -1);
        for (int k : new int[] {0, length / 3, random.nextInt(length), random.nextInt(length)}) {
            waves.add(i -> Math.cos(Math.PI * (2 * k + 1) * i / length));
            waves.add(i -> Math.signum(Math.cos(Math.PI * (2 * k + 1) * i / length)));
        }
        for (IntToDoubleFunction wave : waves) {
            double[] x = sequence(length, i -> Math.rint(SIZE * wave.applyAsDouble(i)));
            double[] mirror = sequence(length, i -> i == 0 ? x[0] : -x[length - i]);
            double[] exact = negacyclic(x, mirror);
            double[] actual = multiplyWithinRange(fft, x, mirror);
            double bound = fft.errorFactor() * 0x1p-53 * exact[0]; // which is |x| * |mirror|
            for (int i = 0; i < length; i++) {
                double share = Math.abs(actual[i] / Fft.SCALE - exact[i]) / bound;
                assertTrue(share < SHARE_OF_BOUND, () -> "the error is " + share + " of its bound");
            }
        }
    }

    /** Tiny values come from cancellation, so these operands have spectra and products that are mostly zero. */
    @ParameterizedTest
    @MethodSource("lengths")
    void cancellationLeavesNothingSubnormal(int length) {
        List<double[]> operands = List.of(
                new double[length],
                sequence(length, i -> i == 1 ? 1 : 0),
                sequence(length, i -> i == length - 1 ? 1 : 0),
                sequence(length, i -> i % 2),
                sequence(length, i -> i % 3 - 1),
                sequence(length, i -> i % (length / 4) == 0 ? 1 : 0));
        for (double[] x : operands) {
            for (double[] y : operands) {
                multiplyWithinRange(KernelSwitch.current().fft(length), x, sequence(length, i -> y[i] + Fft.DITHER));
            }
        }
    }

    /** Also checks the size of every double that the product leaves in the key and the scratch space. */
    private static double[] multiplyWithinRange(Fft fft, double[] x, double[] y) {
        try (Workspace w = WorkspacePool.of(29).borrow()) {
            Fft.Key key = fft.newKey();
            double[] loaded = x.clone();
            key.load(loaded, w);
            assertInRange(loaded, key, w);
            double[] product = y.clone();
            key.multiply(product, y.length, y.length, w);
            assertInRange(product, w);
            return product;
        }
    }

    private static void assertInRange(Object... holders) {
        boolean inRange = true;
        for (double[] array : Reachable.arrays(double[].class, holders, Fft.class, WorkspacePool.class)) {
            for (double value : array) {
                inRange &= value == 0 || (Math.abs(value) >= 0x1p-997 && Math.abs(value) < 0x1p970);
            }
        }
        assertTrue(inRange);
    }

    private static double[] sequence(int length, IntToDoubleFunction entry) {
        double[] sequence = new double[length];
        Arrays.setAll(sequence, entry);
        return sequence;
    }

    /** Exact, since every partial sum is an integer below 2^53. */
    private static double[] negacyclic(double[] x, double[] y) {
        int length = x.length;
        double[] product = new double[2 * length];
        for (int i = 0; i < length; i++) {
            for (int j = 0; j < length; j++) {
                product[i + j] += x[i] * y[j];
            }
        }
        return sequence(length, k -> product[k] - product[k + length]);
    }
}
