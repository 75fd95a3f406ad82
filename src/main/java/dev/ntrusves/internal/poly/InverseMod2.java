package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Masks;
import java.util.Arrays;

/**
 * Inversion modulo (2, Phi) for any prime n, as {@link InverseRows} describes.
 *
 * <p>Timing: no branch or array index depends on a coefficient.
 */
public final class InverseMod2 {
    private InverseMod2() {}

    /**
     * Sets {@code out}, which may be {@code a}, to the inverse: zeros and ones, the last of them zero.
     *
     * @return the mask of "a is invertible"
     */
    public static int invert(int[] a, int[] out, Workspace w) {
        int n = a.length;
        int words = InverseRows.words(n);
        int last = a[n - 1];
        for (int i = 0; i < n; i++) {
            out[i] = a[i] ^ last;
        }
        long[] f = InverseRows.modulus(n, words, w);
        long[] g = InverseRows.operand(out, 0, words, w);
        InverseRows.startCofactor(g, n);
        long delta = 1; // the degree of f less that of g
        for (int step = InverseRows.steps(n); step > 0; step--) {
            long add = -(g[0] & 1);
            long swap = add & (-delta >> 63);
            delta = (delta ^ swap) - swap + 1;
            step(f, g, add, swap);
        }
        Arrays.fill(out, 0);
        InverseRows.addInverse(f, out);
        return Masks.zero((int) delta);
    }

    private static void step(long[] f, long[] g, long add, long swap) {
        long wrapped = g[0] ^ (f[0] & add);
        f[0] ^= wrapped & swap;
        for (int i = 1; i < f.length; i++) {
            long sum = g[i] ^ (f[i] & add);
            f[i] ^= sum & swap;
            g[i - 1] = sum;
        }
        g[f.length - 1] = wrapped >>> 1;
    }
}
