package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Workspace;
import java.security.InvalidKeyException;
import java.util.Arrays;

/** NTRU Cryptosystems' code of 2006: the public key is RE2OSP(h), and the private key the positions of F before it. */
final class BinaryRawKeys implements RawKeys {
    private final SvesParameters set;
    private final Shape shape;

    BinaryRawKeys(SvesParameters set, Shape shape) {
        this.set = set;
        this.shape = shape;
    }

    @Override
    public Contents readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        RawKeys.checkLength("A raw private key", set, raw, set.privateKeyBytes());
        int[] positions = w.ints(shape.positions());
        Packing.unpackMsb(raw, 0, set.positionBits(), positions, positions.length);
        byte[] ring = Arrays.copyOfRange(raw, set.positionListBytes(), raw.length);
        return new Contents(SmallPolynomial.fromPositions(positions, shape, "F", w), ring);
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] ring, byte[] raw, Workspace w) {
        Packing.packMsb(bigF.ascendingPositions(w), shape.positions(), set.positionBits(), raw, 0);
        System.arraycopy(ring, 0, raw, set.positionListBytes(), ring.length);
    }
}
