package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Draws the factors of r from candidates, and multiplies out a product form, in plain Java. A <em>candidate</em> is an
 * index below n, or -1 where it is rejected.
 *
 * <p>The <em>groups</em> of f1 * f2 + f3 are seven offsets in its position list: where the +1s and the -1s of each
 * factor start, and the end.
 *
 * <p>Timing: no branch or index depends on a candidate or a position.
 */
public class Factors {
    /** Makes the plain kernel. */
    protected Factors() {}

    /** Returns the least number of candidates, from {@code count} on, that {@link #drawHeavy} takes. */
    public int roundUp(int count, int n) {
        return Bpgm1.roundUp(count, n);
    }

    /**
     * Of the first {@code weight} distinct indices, sets the {@code first} to {@code sign} and the others to
     * {@code -sign}. Returns false if there are too few.
     */
    public boolean drawHeavy(int[] candidates, int first, int weight, int sign, int[] out, Workspace w) {
        return new Bpgm1(candidates, out.length, w).draw(first, weight, sign, out);
    }

    /**
     * Moves the indices of three factors to the front, in the order drawn. Each factor skips those that it already has,
     * and the next starts afresh at the very next candidate. Returns false if there are too few.
     */
    public boolean drawLight(int[] candidates, int[] groups, int n, Workspace w) {
        return Bpgm2.draw(candidates, groups, n, w);
    }

    /** Sets {@code out} to f1 * f2 + f3. The positions are below its length, and none is twice in one factor. */
    public void expand(int[] positions, int[] groups, int[] out, Workspace w) {
        new Rotations(positions, groups, out.length, w).expand(out, w);
    }

    /** Sets {@code out} to one factor. A position beyond the end is dropped, and two alike add up. */
    public static void factor(int[] positions, int[] groups, int factor, int[] out, Workspace w) {
        Wipe.wipe(out);
        new Rotations(positions, groups, out.length, w).addFactor(factor, out);
    }
}
