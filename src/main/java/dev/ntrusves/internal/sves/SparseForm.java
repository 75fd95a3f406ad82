package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Workspace;
import java.security.InvalidKeyException;

/**
 * A binary polynomial as Buchmann et al. store it, section 4.6: for each factor, the degrees of its ones, descending.
 *
 * <p>Timing: shows only whether, and why, a polynomial is refused.
 */
final class SparseForm {
    private SparseForm() {}

    static int length(SvesParameters set, Shape shape) {
        return Packing.length(shape.positions(), set.positionBits());
    }

    static SmallPolynomial readDescending(byte[] bytes, SvesParameters set, Shape shape, String name, Workspace w)
            throws InvalidKeyException {
        int[] positions = w.ints(shape.positions());
        Packing.unpackMsb(bytes, 0, set.positionBits(), positions, positions.length);
        SmallPolynomial polynomial = SmallPolynomial.fromPositions(positions, shape, name, w);
        int steps = 0;
        for (int factor = 0; factor < shape.factors(); factor++) {
            for (int i = shape.start(factor) + 1; i < shape.start(factor + 1); i++) {
                steps |= positions[i - 1] - positions[i];
            }
        }
        if (steps < 0) {
            throw new InvalidKeyException("The positions of " + name + " are not in descending order");
        }
        return polynomial;
    }

    static void writeDescending(int[] ascending, Shape shape, SvesParameters set, byte[] out, Workspace w) {
        int[] descending = w.ints(ascending.length);
        for (int factor = 0; factor < shape.factors(); factor++) {
            for (int i = 0; i < shape.weight(factor); i++) {
                descending[shape.start(factor) + i] = ascending[shape.start(factor + 1) - 1 - i];
            }
        }
        Packing.packMsb(descending, descending.length, set.positionBits(), out, 0);
    }
}
