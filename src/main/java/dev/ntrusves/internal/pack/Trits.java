package dev.ntrusves.internal.pack;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;

/**
 * Writes and reads trits (0, 1 or 2) five to a byte, as the digits of a number in base 3, lowest first.
 *
 * <p>Timing: no branch, array index or division depends on the values.
 */
public final class Trits {
    /** The number of trits in a byte. */
    public static final int PER_BYTE = 5;

    /** 3^5, the first byte that holds no five trits. */
    public static final int LIMIT = 243;

    private Trits() {}

    /** Returns the number of bytes that hold {@code count} trits. */
    public static int length(int count) {
        return (count + PER_BYTE - 1) / PER_BYTE;
    }

    /** Writes x / 3^k for k = 0 to 4, which are the trits of a byte x but for their reduction modulo 3. */
    public static void quotients(int x, int[] out, int at) {
        out[at] = x;
        out[at + 1] = (x * 171) >> 9; // x / 3
        out[at + 2] = (x * 57) >> 9; // x / 9
        out[at + 3] = (x * 19) >> 9; // x / 27
        out[at + 4] = (x * 203) >> 14; // x / 81
    }

    /** Packs the first {@code count} trits. The spare digits of the last byte are zero. */
    public static void pack(int[] trits, int count, byte[] out, int offset) {
        int whole = count / PER_BYTE;
        for (int j = 0; j < whole; j++) {
            int i = PER_BYTE * j;
            out[offset + j] =
                    (byte) (trits[i] + 3 * trits[i + 1] + 9 * (trits[i + 2] + 3 * trits[i + 3] + 9 * trits[i + 4]));
        }
        if (count > PER_BYTE * whole) {
            int last = 0;
            for (int i = count - 1; i >= PER_BYTE * whole; i--) {
                last = 3 * last + trits[i];
            }
            out[offset + whole] = (byte) last;
        }
    }

    /** Reads {@code count} trits, and returns the mask of "{@link #pack} writes these bytes". */
    public static int unpack(byte[] in, int offset, int[] trits, int count) {
        int whole = count / PER_BYTE;
        int excess = 0;
        for (int j = 0; j < whole; j++) {
            int value = in[offset + j] & 0xff;
            quotients(value, trits, PER_BYTE * j);
            excess |= ~Masks.less(value, LIMIT);
        }
        for (int i = 0; i < PER_BYTE * whole; i++) {
            trits[i] = Mod3.reduce(trits[i]);
        }
        if (count > PER_BYTE * whole) {
            int rest = in[offset + whole] & 0xff;
            for (int i = PER_BYTE * whole; i < count; i++) {
                trits[i] = Mod3.reduce(rest);
                rest = Mod3.quotient(rest);
            }
            excess |= rest;
        }
        return Masks.zero(excess);
    }
}
