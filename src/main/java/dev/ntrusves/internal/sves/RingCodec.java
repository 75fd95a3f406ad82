package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Packing;

/** RE2OSP and its inverse: the bytes of a polynomial modulo q. These are public, so timing does not matter here. */
final class RingCodec {
    private final SvesParameters set;
    private final boolean littleEndian;

    RingCodec(SvesParameters set) {
        this.set = set;
        this.littleEndian = set.dialect() == Dialect.BC;
    }

    /** Packs coefficients that are in 0 .. q - 1. */
    byte[] encode(int[] a) {
        byte[] bytes = new byte[set.ringLen()];
        if (littleEndian) {
            Packing.packLsb(a, set.n(), set.coeffBits(), bytes, 0);
        } else {
            Packing.packMsb(a, set.n(), set.coeffBits(), bytes, 0);
        }
        return bytes;
    }

    /** Unpacks ringLen bytes, and tells whether {@link #encode} could have written them. */
    boolean decode(byte[] bytes, int[] out) {
        int spareBits = 8 * set.ringLen() - set.n() * set.coeffBits();
        int last = bytes[set.ringLen() - 1] & 0xff;
        int spare;
        if (littleEndian) {
            Packing.unpackLsb(bytes, 0, set.coeffBits(), out, set.n());
            spare = last >> (8 - spareBits);
        } else {
            Packing.unpackMsb(bytes, 0, set.coeffBits(), out, set.n());
            spare = last & ((1 << spareBits) - 1);
        }
        return spare == 0 && allBelow(out, set.q());
    }

    private static boolean allBelow(int[] a, int q) {
        int room = 0;
        for (int coefficient : a) {
            room |= q - 1 - coefficient;
        }
        return room >= 0;
    }
}
