package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.Factors;

/**
 * The factors of r on the Vector API. Two rules keep secrets out of vector objects. No vector passes through a method
 * of ours, since C2 stops inlining those in a large caller. And no running value starts from a constant vector.
 */
final class VectorFactors extends Factors {
    /** {@link VectorBpgm2} compares every pair of candidates. A user's set may have thousands. */
    private static final int MAX_LIGHT_CANDIDATES = 256;

    @Override
    public int roundUp(int count, int n) {
        return Marks.roundUp(count, VectorBpgm1.CHUNK);
    }

    @Override
    public boolean drawHeavy(int[] candidates, int first, int weight, int sign, int[] out, Workspace w) {
        return new VectorBpgm1(candidates, out.length, w).draw(first, weight, sign, out);
    }

    @Override
    public boolean drawLight(int[] candidates, int[] groups, int n, Workspace w) {
        return candidates.length <= MAX_LIGHT_CANDIDATES
                ? VectorBpgm2.draw(candidates, groups, w)
                : super.drawLight(candidates, groups, n, w);
    }

    @Override
    public void expand(int[] positions, int[] groups, int[] out, Workspace w) {
        if (VectorProductForm.suits(groups)) {
            VectorProductForm.expand(positions, groups, out, w);
        } else {
            super.expand(positions, groups, out, w);
        }
    }
}
