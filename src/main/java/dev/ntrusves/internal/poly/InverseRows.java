package dev.ntrusves.internal.poly;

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
 * <p>A row is one or two planes of bits. Position i is bit i / words of word i % words, so that shifting a row moves
 * whole words, and only the one that wraps around has its bits shifted.
 */
final class InverseRows {
    private InverseRows() {}

    /** Returns the number of division steps. */
    static int steps(int n) {
        return 2 * n - 3;
    }

    /** Returns the number of words in a plane. */
    static int words(int n) {
        return steps(n) / Long.SIZE + 1;
    }

    /** Returns the plane of Phi. */
    static long[] modulus(int n, int words, Workspace w) {
        long[] plane = w.longs(words);
        for (int word = 0; word < words; word++) {
            plane[word] = (1L << (n - word + words - 1) / words) - 1;
        }
        return plane;
    }

    /** Returns the plane of one bit of the coefficients below n - 1. */
    static long[] operand(int[] a, int bit, int words, Workspace w) {
        long[] plane = w.longs(words);
        for (int word = 0; word < words; word++) {
            long bits = 0;
            int place = 0;
            for (int i = a.length - 2 - word; i >= 0; i -= words) {
                bits |= (a[i] >> bit & 1L) << place++;
            }
            plane[word] = bits;
        }
        return plane;
    }

    /** Sets the 1 from which the cofactors grow. */
    static void startCofactor(long[] g, int n) {
        g[steps(n) % g.length] |= 1L << steps(n) / g.length;
    }

    /** Adds a plane of the final f to {@code out}, one bit to a coefficient, leaving out position 0. */
    static void addInverse(long[] f, int[] out) {
        for (int word = 0; word < f.length; word++) {
            long bits = f[word];
            for (int i = out.length - 1 - word; i >= 0; i -= f.length, bits >>>= 1) {
                out[i] += (int) bits & 1;
            }
        }
        out[out.length - 1] = 0;
    }
}
