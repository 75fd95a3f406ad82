package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import java.security.InvalidKeyException;

/**
 * A small polynomial as one unbroken list of its positions, top bit first: for each factor those of the +1s, then those
 * of the -1s.
 *
 * <p>Timing: shows only whether, and why, a polynomial is refused.
 */
public final class PositionList {
    private final Shape shape;
    private final int bits;

    PositionList(Shape shape, int bits) {
        this.shape = shape;
        this.bits = bits;
    }

    /** Returns the list of a binary set, in which a position takes one byte or two. */
    public static PositionList ofBinarySet(SvesParameters set, Shape shape) {
        return new PositionList(shape, set.n() < 256 ? 8 : 16);
    }

    /** Returns the length in bytes. */
    public int length() {
        return Packing.length(shape.positions(), bits);
    }

    /** Reads a list that has each group in any order. */
    SmallPolynomial read(byte[] in, int offset, String name, Workspace w) throws InvalidKeyException {
        if (BitOrder.MSB.spareBits(in, offset, bits, shape.positions()) != 0) {
            throw new InvalidKeyException(name + " has spare bits that are not zero");
        }
        return SmallPolynomial.fromPositions(unpack(in, offset, w), shape, name, w);
    }

    /** Writes each group ascending. */
    void write(SmallPolynomial polynomial, byte[] out, int offset, Workspace w) {
        Packing.packMsb(polynomial.ascendingPositions(w), shape.positions(), bits, out, offset);
    }

    /** Reads a binary polynomial as Buchmann et al. store it, in their section 4.6: each factor descending. */
    public SmallPolynomial readDescending(byte[] in, String name, Workspace w) throws InvalidKeyException {
        int[] positions = unpack(in, 0, w);
        SmallPolynomial polynomial = SmallPolynomial.fromPositions(positions, shape, name, w);
        int steps = 0; // negative if any step goes up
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

    /** Writes what {@link #readDescending} reads. */
    public void writeDescending(SmallPolynomial polynomial, byte[] out, Workspace w) {
        int[] ascending = polynomial.ascendingPositions(w);
        int[] descending = w.ints(ascending.length);
        for (int factor = 0; factor < shape.factors(); factor++) {
            for (int i = 0; i < shape.weight(factor); i++) {
                descending[shape.start(factor) + i] = ascending[shape.start(factor + 1) - 1 - i];
            }
        }
        Packing.packMsb(descending, descending.length, bits, out, 0);
    }

    private int[] unpack(byte[] in, int offset, Workspace w) {
        int[] positions = w.ints(shape.positions());
        Packing.unpackMsb(in, offset, bits, positions, positions.length);
        return positions;
    }
}
