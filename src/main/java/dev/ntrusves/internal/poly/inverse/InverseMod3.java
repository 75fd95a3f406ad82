package dev.ntrusves.internal.poly.inverse;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.DivisionSteps;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import java.util.Arrays;

/**
 * Inversion modulo (3, Phi) for any prime n, as {@link InverseRows} describes.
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
        int n = a.length;
        DivisionSteps steps = KernelSwitch.current().divisionSteps();
        InverseRows rows = new InverseRows(n, steps);
        int first = rows.first();
        int last = a[n - 1];
        for (int i = 0; i < n; i++) {
            int trit = Mod3.reduceSigned(a[i] - last);
            out[i] = trit | trit >> 1;
        }
        long[] f = rows.modulus(w);
        long[] fSign = rows.plane(w);
        long[] g = rows.operand(out, 0, w);
        long[] gSign = rows.operand(out, 1, w);
        rows.startCofactor(g);
        long delta = 1; // the degree of f less that of g
        for (int step = 1; step <= rows.steps(); step++) {
            long add = -(g[first] & 1);
            long negate = ((fSign[first] ^ gSign[first]) & 1) - 1;
            long swap = add & (-delta >> 63);
            delta = (delta ^ swap) - swap + 1;
            steps.mod3(f, fSign, g, gSign, add, negate, swap);
        }
        long negative = -(fSign[first] & 1);
        for (int i = 0; i < f.length; i++) {
            fSign[i] = (fSign[i] ^ negative) & f[i];
        }
        Arrays.fill(out, 0);
        rows.addInverse(f, out);
        rows.addInverse(fSign, out);
        return Masks.zero((int) delta);
    }

    /**
     * As {@link #invert}, but adds the multiple of Phi that the "almost inverse" algorithm leaves in its result, in the
     * form that the code of Hülsing, Rijneveld, Schanck and Schwabe has. {@code out} must not be {@code a}.
     *
     * <p>That algorithm takes division steps from the low end, which are ours on the mirror image of a. The rotation
     * with which it ends, by a secret amount, only undoes the shifts of its cofactor.
     */
    public static int almostInvert(int[] a, int[] out, Workspace w) {
        int n = a.length;
        int[] mirror = w.polynomial();
        for (int i = 0; i < n; i++) {
            mirror[i] = a[n - 1 - i];
        }
        int invertible = invert(mirror, mirror, w);
        // The mirror image is X^-1 * a(1/X), so coefficient i of a's inverse is coefficient 1 - i of its inverse.
        for (int i = 0; i < n; i++) {
            out[i] = mirror[i < 2 ? 1 - i : n + 1 - i];
        }
        return invertible;
    }
}
