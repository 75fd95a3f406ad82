package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;

/**
 * The private polynomial as Bouncy Castle's NTRUEngine and net.sf.ntru write it, at the end of a raw key. A simple one
 * is a {@link Base3Number}. A product is six lists of positions, each padded to a whole byte.
 *
 * <p>Timing: shows only whether, and why, a polynomial is refused.
 */
final class SecretCodec {
    private static final int POSITION_BITS = 11;

    private final SvesParameters set;
    private final Shape shape;
    private final boolean counted;
    private final int length;

    /** @param counted whether the two lists of each factor follow their lengths, of two bytes each */
    SecretCodec(SvesParameters set, Shape shape, boolean counted) {
        this.set = set;
        this.shape = shape;
        this.counted = counted;
        int listBytes = 0;
        for (int d : set.dF()) {
            listBytes += 2 * ((counted ? Short.BYTES : 0) + Packing.length(d, POSITION_BITS));
        }
        length = set.productForm() ? listBytes : Base3Number.length(set.n());
    }

    int length() {
        return length;
    }

    SmallPolynomial read(byte[] raw, Workspace w) throws InvalidKeyException {
        return set.productForm() ? readLists(raw, w) : Base3Number.read(raw, raw.length - length, shape, w);
    }

    void write(SmallPolynomial bigF, byte[] raw, Workspace w) {
        if (set.productForm()) {
            writeLists(bigF.ascendingPositions(w), raw, w);
        } else {
            Base3Number.write(bigF, raw, raw.length - length, w);
        }
    }

    private SmallPolynomial readLists(byte[] raw, Workspace w) throws InvalidKeyException {
        int[] positions = w.ints(shape.positions());
        int[] list = w.ints(positions.length);
        int spare = 0;
        for (int group = 0, from = 0, at = raw.length - length; from < positions.length; group++) {
            int count = set.dF().get(group / 2);
            if (counted && group % 2 == 0) {
                if (ByteBuffer.wrap(raw).getInt(at) != bothCounts(count)) {
                    throw new InvalidKeyException("F does not have the weights of " + set.name());
                }
                at += Integer.BYTES;
            }
            Packing.unpackLsb(raw, at, POSITION_BITS, list, count);
            System.arraycopy(list, 0, positions, from, count);
            from += count;
            spare |= BitOrder.LSB.spareBits(raw, at, POSITION_BITS, count);
            at += Packing.length(count, POSITION_BITS);
        }
        if (spare != 0) {
            throw new InvalidKeyException("F has spare bits that are not zero");
        }
        return SmallPolynomial.fromPositions(positions, shape, "F", w);
    }

    private void writeLists(int[] positions, byte[] raw, Workspace w) {
        int[] list = w.ints(positions.length);
        for (int group = 0, from = 0, at = raw.length - length; from < positions.length; group++) {
            int count = set.dF().get(group / 2);
            if (counted && group % 2 == 0) {
                ByteBuffer.wrap(raw).putInt(at, bothCounts(count));
                at += Integer.BYTES;
            }
            System.arraycopy(positions, from, list, 0, count);
            Packing.packLsb(list, count, POSITION_BITS, raw, at);
            from += count;
            at += Packing.length(count, POSITION_BITS);
        }
    }

    private static int bothCounts(int count) {
        return count << Short.SIZE | count;
    }
}
