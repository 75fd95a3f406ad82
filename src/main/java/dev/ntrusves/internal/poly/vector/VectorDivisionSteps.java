package dev.ntrusves.internal.poly.vector;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ntrusves.internal.poly.kernel.DivisionSteps;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The plain division steps, line for line, on a group of words at a time. The loops are so short that C2's own vector
 * code spends as long in its scalar prologue and epilogue.
 *
 * <p>The steps are bound by stores, and an array's 512-bit stores nearly all straddle two cache lines. So 256 bits are
 * quicker even where there are more.
 *
 * <p>Timing: no branch or array index depends on a plane or a mask.
 */
final class VectorDivisionSteps extends DivisionSteps {
    private static final VectorSpecies<Long> GROUP = LongVector.SPECIES_256;
    private static final int LANES = GROUP.length();
    private static final VectorShuffle<Long> LANE_DOWN = VectorShuffle.fromValues(GROUP, 1, 2, 3, 0);
    private static final LongVector LAST_LANE = LongVector.zero(GROUP).withLane(LANES - 1, 1);

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void mod2(long[] f, long[] g, long add, long swap) {
        for (int i = LANES; i < f.length; i += LANES) {
            LongVector x = fromArray(GROUP, f, i);
            LongVector sum = fromArray(GROUP, g, i).lanewise(XOR, x.and(add));
            x.lanewise(XOR, sum.and(swap)).intoArray(f, i);
            sum.intoArray(g, i - LANES);
        }
        wrap(g);
    }

    @Override
    public void mod3(long[] f, long[] fSign, long[] g, long[] gSign, long add, long negate, long swap) {
        for (int i = LANES; i < f.length; i += LANES) {
            LongVector x = fromArray(GROUP, f, i);
            LongVector xSign = fromArray(GROUP, fSign, i);
            LongVector y = fromArray(GROUP, g, i);
            LongVector term = x.and(add);
            LongVector termSign = xSign.lanewise(XOR, negate);
            LongVector single = y.lanewise(XOR, term);
            LongVector opposite = fromArray(GROUP, gSign, i).lanewise(XOR, termSign);
            x.lanewise(XOR, single.and(swap)).intoArray(f, i);
            xSign.lanewise(XOR, opposite.and(swap)).intoArray(fSign, i);
            termSign.lanewise(XOR, y.and(opposite.lanewise(XOR, term))).intoArray(gSign, i - LANES);
            single.or(y.and(opposite.not())).intoArray(g, i - LANES);
        }
        wrap(g);
        wrap(gSign);
    }

    private static void wrap(long[] plane) {
        fromArray(GROUP, plane, 0)
                .rearrange(LANE_DOWN)
                .lanewise(LSHR, LAST_LANE)
                .intoArray(plane, plane.length - LANES);
    }
}
