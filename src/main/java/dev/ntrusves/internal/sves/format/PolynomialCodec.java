package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;

/** RE2OSP and its inverse: the bytes of h or of a ciphertext. These are public, so timing does not matter here. */
public final class PolynomialCodec {
    private final int n;
    private final int q;
    private final int bits;
    private final BitOrder order;

    PolynomialCodec(SvesParameters set, int bits, BitOrder order) {
        n = set.n();
        q = set.q();
        this.bits = bits;
        this.order = order;
    }

    /** Returns the length of a packed polynomial. */
    public int length() {
        return Packing.length(n, bits);
    }

    /** Packs coefficients that are in 0 .. q - 1. */
    public byte[] pack(int[] a) {
        byte[] bytes = new byte[length()];
        order.pack(a, n, bits, bytes, 0);
        return bytes;
    }

    /** Unpacks {@link #length} bytes, and tells whether {@link #pack} could have written them. */
    public boolean unpack(byte[] bytes, int[] out) {
        order.unpack(bytes, 0, bits, out, n);
        int room = 0; // negative if a coefficient is not below q
        for (int coefficient : out) {
            room |= q - 1 - coefficient;
        }
        return room >= 0 && order.spareBits(bytes, 0, bits, n) == 0;
    }
}
