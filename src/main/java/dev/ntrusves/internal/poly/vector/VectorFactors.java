package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.Factors;

/**
 * The factors of r on the Vector API. Two rules keep secrets out of vector objects. No vector passes through a method
 * of ours, since C2 stops inlining those in a large caller. And no running value starts from a constant vector.
 */
final class VectorFactors extends Factors {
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
        return VectorBpgm2.draw(candidates, groups, w);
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
