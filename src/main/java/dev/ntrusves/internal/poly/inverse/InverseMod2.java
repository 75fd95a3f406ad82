package dev.ntrusves.internal.poly.inverse;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.DivisionSteps;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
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
        DivisionSteps steps = KernelSwitch.current().divisionSteps();
        InverseRows rows = new InverseRows(n, steps);
        int first = rows.first();
        int last = a[n - 1];
        for (int i = 0; i < n; i++) {
            out[i] = a[i] ^ last;
        }
        long[] f = rows.modulus(w);
        long[] g = rows.operand(out, 0, w);
        rows.startCofactor(g);
        long delta = 1; // the degree of f less that of g
        for (int step = rows.steps(); step > 0; step--) {
            long add = -(g[first] & 1);
            long swap = add & (-delta >> 63);
            delta = (delta ^ swap) - swap + 1;
            steps.mod2(f, g, add, swap);
        }
        Arrays.fill(out, 0);
        rows.addInverse(f, out);
        return Masks.zero((int) delta);
    }
}
