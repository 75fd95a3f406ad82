package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.Factors;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;

/** Turns a position list into coefficients. Timing: no branch or index depends on the positions. */
public final class ProductForm {
    private ProductForm() {}

    /** Sets {@code out} to the polynomial of a position list that has no position twice in one factor. */
    public static void expand(int[] positions, Shape shape, int[] out, Workspace w) {
        KernelSwitch.current().factors().expand(positions, groups(shape), out, w);
    }

    /** Sets {@code out} to one factor. A position beyond the end is dropped, and two alike add up. */
    static void factor(int[] positions, Shape shape, int factor, int[] out, Workspace w) {
        Factors.factor(positions, groups(shape), factor, out, w);
    }

    /** Returns where the +1s and the -1s of each factor start in a position list, and then its length. */
    public static int[] groups(Shape shape) {
        int[] groups = new int[2 * shape.factors() + 1];
        for (int factor = 0; factor < shape.factors(); factor++) {
            groups[2 * factor + 1] = groups[2 * factor] + shape.plus(factor);
            groups[2 * factor + 2] = groups[2 * factor] + shape.weight(factor);
        }
        return groups;
    }
}
