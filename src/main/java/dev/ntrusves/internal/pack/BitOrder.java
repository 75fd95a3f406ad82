package dev.ntrusves.internal.pack;

/** The two orders in which {@link Packing} writes bit fields. Timing: as there. */
public enum BitOrder {
    /** Each value top bit first, filling a byte from its top. */
    MSB,
    /** Each value bottom bit first, filling a byte from its bottom. */
    LSB;

    /** Packs the first {@code count} values. */
    public void pack(int[] values, int count, int bits, byte[] out, int offset) {
        if (this == MSB) {
            Packing.packMsb(values, count, bits, out, offset);
        } else {
            Packing.packLsb(values, count, bits, out, offset);
        }
    }

    /** Reads {@code count} values, and ignores the spare bits. */
    public void unpack(byte[] in, int offset, int bits, int[] values, int count) {
        if (this == MSB) {
            Packing.unpackMsb(in, offset, bits, values, count);
        } else {
            Packing.unpackLsb(in, offset, bits, values, count);
        }
    }

    /** Returns the bits of the last byte that {@code count} fields leave unused. */
    public int spareBits(byte[] in, int offset, int bits, int count) {
        int spare = -count * bits & 7; // 8 * length - count * bits
        int last = in[offset + Packing.length(count, bits) - 1] & 0xff;
        return this == MSB ? last & ((1 << spare) - 1) : last >> (8 - spare);
    }
}
