package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.FftScratch;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import dev.ntrusves.internal.poly.kernel.Kernels;

/**
 * How a {@link Convolution} is computed on one set of {@link Kernels}. It is immutable.
 *
 * <p>Output i is the sum of a[t] * h[(i - t) mod n]. Lay out the fixed operand h at every difference d = i - t that
 * occurs, and an {@link Fft} as long as the number of those differences computes it without wrapping around.
 *
 * <p>Small products leave most of a double unused, so the outputs are cut into runs of {@code span}, and entry d holds
 * the sum of h[d + k * span] * 2^(k * bits) over the runs k. One transform then computes every run at once, each in a
 * field of its own, and needs only n + span - 1 coefficients where a single run needs 2n - 1. The constructor takes
 * the shortest transform whose {@linkplain Fft#errorFactor error} stays below 1/2; see docs/rounding.md.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
final class ProductPlan {
    private static final int MAX_RUNS = 6;
    private static final int MANTISSA_BITS = 52;

    private final Kernels kernels;
    private final int n;
    private final int bits;
    private final int span;
    private final Fft fft;
    /** Adding this rounds an output to an integer, makes its fields positive and leaves them in the mantissa. */
    private final double rounder;

    ProductPlan(Kernels kernels, int n, Bound fixed, Bound varying) {
        this.kernels = kernels;
        this.n = n;
        bits = Long.SIZE - Long.numberOfLeadingZeros(fixed.maxProduct(varying)) + 1;
        int runs = Math.min(MAX_RUNS, MANTISSA_BITS / bits);
        while (runs > 0 && !isExact(runs, fixed, varying)) {
            runs--;
        }
        if (runs == 0) {
            throw new IllegalArgumentException("Operands are too large for an exact product");
        }
        while (runs > 1 && length(runs - 1) == length(runs)) {
            runs--;
        }
        span = span(runs);
        fft = kernels.fft(length(runs));
        rounder = (0x1p52 + fieldWeights(runs) * (1L << (bits - 1))) * Fft.SCALE;
    }

    private int span(int runs) {
        return (n + runs - 1) / runs;
    }

    private int length(int runs) {
        return kernels.fftLength(n + span(runs) - 1);
    }

    private double fieldWeights(int runs) {
        double sum = 0;
        for (int k = 0; k < runs; k++) {
            sum += 1L << (k * bits);
        }
        return sum;
    }

    private boolean isExact(int runs, Bound fixed, Bound varying) {
        // Within one field, a coefficient of h stands at most twice.
        double differences = n + span(runs) - 1.0;
        double fieldNorm = Math.min(2 * fixed.squaredNorm(), differences * fixed.maxAbs() * fixed.maxAbs());
        double error = 0x1p-53 * fieldWeights(runs) * Math.sqrt(fieldNorm * varying.squaredNorm());
        // The first test spares building transforms that cannot pass: no error factor is below 64.
        return 64 * error < 0.5 && kernels.fft(length(runs)).errorFactor() * error < 0.5;
    }

    Kernels kernels() {
        return kernels;
    }

    Fft fft() {
        return fft;
    }

    /** Makes {@code out}, the low 32 bits of the latest product, congruent to the whole product modulo q. */
    void foldHighBits(int[] out, Modulus modulus, Workspace w) {
        if (bits > Integer.SIZE - 1) {
            // There is one run, and it is still in the scratch space. Split it at bit 24 and reduce the upper part.
            long[] words = w.sharedLongs(span);
            long zero = Double.doubleToRawLongBits(rounder);
            int weight = modulus.reduce(1 << 24);
            for (int i = 0; i < n; i++) {
                out[i] = modulus.reduce((int) ((words[i] - zero) >> 24)) * weight + (out[i] & 0xffffff);
            }
        }
    }

    /** Makes the key the transform of h. */
    Fft.Key load(int[] h, Fft.Key key, Workspace w) {
        int length = fft.length();
        double[] sequence = FftScratch.sequence(fft, w);
        toDoubles(h, 0, sequence);
        double weight = 1L << bits;
        for (int shift = span; shift < n; shift += span, weight *= 1L << bits) {
            addMultiple(h, shift, weight, sequence, 0, n - shift);
            addMultiple(h, 0, weight, sequence, n - shift, shift);
        }
        // Entries repeat with period n. As X^length = -1, a negative d is stored negated at length + d.
        int negatives = length - n + 1;
        System.arraycopy(sequence, 1, sequence, negatives, n - 1);
        negate(sequence, negatives, length);
        Wipe.wipe(sequence, span, negatives);
        key.load(sequence, w);
        return key;
    }

    void multiply(Fft.Key key, int[] a, int[] out, Workspace w) {
        double[] sequence = FftScratch.sequence(fft, w);
        toDoubles(a, Fft.DITHER, sequence);
        key.multiply(sequence, n, span, w);
        KernelSwitch.record(fft.length());
        long[] words = w.sharedLongs(span);
        round(sequence, words);
        for (int start = 0, shift = 0; start < n; start += span, shift += bits) {
            readField(words, shift, out, start, Math.min(span, n - start));
        }
    }

    private void toDoubles(int[] a, double offset, double[] sequence) {
        for (int i = 0; i < n; i++) {
            sequence[i] = a[i] + offset;
        }
    }

    private static void addMultiple(int[] h, int from, double weight, double[] sequence, int to, int count) {
        for (int i = 0; i < count; i++) {
            sequence[to + i] += weight * h[from + i];
        }
    }

    private static void negate(double[] sequence, int from, int to) {
        for (int i = from; i < to; i++) {
            sequence[i] = -sequence[i];
        }
    }

    /** Reads the bits of the double, because a cast to an integer would test its operand. */
    private void round(double[] sequence, long[] words) {
        for (int i = 0; i < span; i++) {
            words[i] = Double.doubleToRawLongBits(sequence[i] + rounder);
        }
    }

    private void readField(long[] words, int shift, int[] out, int start, int count) {
        int mask = (int) ((1L << bits) - 1);
        int bias = (int) (1L << (bits - 1));
        for (int i = 0; i < count; i++) {
            out[start + i] = ((int) (words[i] >>> shift) & mask) - bias;
        }
    }
}
