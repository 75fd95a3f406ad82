package dev.ntrusves.internal.poly.inverse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.DivisionSteps;

/**
 * The layout that {@link InverseMod2} and {@link InverseMod3} share. Both invert modulo Phi = 1 + X + ... + X^(n-1) by
 * the division steps of Bernstein and Yang ("Fast constant-time gcd computation and modular inversion", section 6).
 *
 * <p>Row f starts as Phi and row g as the operand, both with the highest coefficient first. A step cancels the first
 * coefficient of g with a multiple of f and shifts it out; if f had the higher degree, the old g becomes the new f.
 * After 2n - 3 steps f is the greatest common divisor, and a constant exactly if the degrees have come out level.
 *
 * <p>The cofactors need the very same operations, so they ride in the rows: g starts with a 1 at position 2n - 3, too
 * far up to reach position 0 before the end. Then position n - 1 - i of f holds coefficient i of the inverse, times
 * the constant at position 0.
 *
 * <p>A row is one or two planes of bits, interleaved so that a shift moves whole words. A plane is {@code depth} groups
 * of {@code lanes} words, after one spare group. Successive positions run through the groups, then through the lanes,
 * and last through the bits. So a shift moves each group down by one, and only the first has to change lanes.
 *
 * <p>Timing: no branch or array index depends on a coefficient.
 */
final class InverseRows {
    private final int lanes;
    private final int n;
    private final int depth;
    private final int words;

    InverseRows(int n, DivisionSteps steps) {
        this.n = n;
        lanes = steps.lanes();
        depth = steps() / (Long.SIZE * lanes) + 1;
        words = depth * lanes;
    }

    /** Returns the number of division steps. */
    int steps() {
        return 2 * n - 3;
    }

    /** Returns the word whose lowest bit is position 0. */
    int first() {
        return lanes;
    }

    /** Returns a zero plane. */
    long[] plane(Workspace w) {
        return w.longs(first() + words);
    }

    /** Returns the plane of Phi. */
    long[] modulus(Workspace w) {
        long[] plane = plane(w);
        for (int position = 0; position < words; position++) {
            plane[word(position)] = (1L << ((n - position + words - 1) / words)) - 1;
        }
        return plane;
    }

    /** Returns the plane of one bit of the coefficients below n - 1. */
    long[] operand(int[] a, int bit, Workspace w) {
        long[] plane = plane(w);
        for (int position = 0; position < words; position++) {
            long bits = 0;
            int place = 0;
            for (int i = n - 2 - position; i >= 0; i -= words) {
                bits |= (a[i] >> bit & 1L) << place++;
            }
            plane[word(position)] = bits;
        }
        return plane;
    }

    /** Sets the 1 from which the cofactors grow. */
    void startCofactor(long[] g) {
        g[word(steps() % words)] |= 1L << (steps() / words);
    }

    /** Adds a plane of the final f to {@code out}, one bit to a coefficient, and makes the last coefficient zero. */
    void addInverse(long[] f, int[] out) {
        for (int position = 0; position < words; position++) {
            long bits = f[word(position)];
            for (int i = n - 1 - position; i >= 0; i -= words, bits >>>= 1) {
                out[i] += (int) bits & 1;
            }
        }
        out[n - 1] = 0;
    }

    /** Returns the word whose bit k is {@code position + k * words}, for a position below {@code words}. */
    private int word(int position) {
        return first() + position % depth * lanes + position / depth;
    }
}
