package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import java.util.Arrays;

/**
 * Inversion modulo (3, Phi) for any prime n, as {@link InverseRows} describes. One plane of a row marks the non-zero
 * coefficients. The other marks which of those are -1, and may hold anything under a zero.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
public final class InverseMod3 {
    private InverseMod3() {}

    /**
     * Sets {@code out}, which may be {@code a}, to the inverse: trits, the last of them zero.
     *
     * @param a coefficients below 2^14 in absolute value
     * @return the mask of "a is invertible"
     */
    public static int invert(int[] a, int[] out, Workspace w) {
        return Masks.nonZero(divide(a, out, w));
    }

    /**
     * As {@link #invert}, but adds the multiple of Phi that the "almost inverse" algorithm leaves in its result, in the
     * form that the code of Hülsing, Rijneveld, Schanck and Schwabe has. {@code out} must not be {@code a}.
     *
     * <p>That algorithm takes division steps from the low end, which are ours on the mirror image of a. It stops after
     * j steps, where j is the number of our last exchange, and rotates a polynomial of degree below n - 1 down by j.
     * So its result is the inverse whose coefficient n - 1 - j is zero.
     */
    public static int almostInvert(int[] a, int[] out, Workspace w) {
        int n = a.length;
        int[] mirror = w.polynomial();
        for (int i = 0; i < n; i++) {
            mirror[i] = a[n - 1 - i];
        }
        int j = divide(mirror, mirror, w);
        // The mirror image is X^-1 * a(1/X), so coefficient i of a's inverse is coefficient 1 - i of its inverse.
        int excess = 0;
        for (int i = 0; i < n; i++) {
            out[i] = mirror[i < 2 ? 1 - i : n + 1 - i];
            excess |= out[i] & (Masks.equal(i + j, n - 1) | Masks.equal(i + j, 2 * n - 1));
        }
        for (int i = 0; i < n; i++) {
            out[i] = Mod3.reduceSigned(out[i] - excess);
        }
        return Masks.nonZero(j);
    }

    /** Inverts, and returns the number, from 1, of the last step that exchanged the rows; or 0 if there is no inverse. */
    private static int divide(int[] a, int[] out, Workspace w) {
        int n = a.length;
        int words = InverseRows.words(n);
        int last = a[n - 1];
        for (int i = 0; i < n; i++) {
            int trit = Mod3.reduceSigned(a[i] - last);
            out[i] = trit | trit >> 1;
        }
        long[] f = InverseRows.modulus(n, words, w);
        long[] fSign = w.longs(words);
        long[] g = InverseRows.operand(out, 0, words, w);
        long[] gSign = InverseRows.operand(out, 1, words, w);
        InverseRows.startCofactor(g, n);
        long delta = 1; // the degree of f less that of g
        int lastSwap = 0;
        for (int step = 1; step <= InverseRows.steps(n); step++) {
            long add = -(g[0] & 1);
            long negate = ((fSign[0] ^ gSign[0]) & 1) - 1;
            long swap = add & (-delta >> 63);
            delta = (delta ^ swap) - swap + 1;
            lastSwap = Masks.select((int) swap, step, lastSwap);
            step(f, fSign, g, gSign, add, negate, swap);
        }
        long negative = -(fSign[0] & 1);
        for (int i = 0; i < words; i++) {
            fSign[i] = (fSign[i] ^ negative) & f[i];
        }
        Arrays.fill(out, 0);
        InverseRows.addInverse(f, out);
        InverseRows.addInverse(fSign, out);
        return lastSwap & Masks.zero((int) delta);
    }

    private static void step(long[] f, long[] fSign, long[] g, long[] gSign, long add, long negate, long swap) {
        int words = f.length;
        for (int i = 0; i < words; i++) {
            long term = f[i] & add;
            long termSign = fSign[i] ^ negate;
            long single = g[i] ^ term;
            long opposite = gSign[i] ^ termSign;
            f[i] ^= single & swap;
            fSign[i] ^= opposite & swap;
            gSign[i] = termSign ^ (g[i] & (opposite ^ term));
            g[i] = single | (g[i] & ~opposite);
        }
        shift(g);
        shift(gSign);
    }

    private static void shift(long[] plane) {
        long wrapped = plane[0];
        System.arraycopy(plane, 1, plane, 0, plane.length - 1);
        plane[plane.length - 1] = wrapped >>> 1;
    }
}
