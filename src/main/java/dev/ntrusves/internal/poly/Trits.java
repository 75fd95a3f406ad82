package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;

/**
 * Writes and reads trits (0, 1 or 2) five to a byte, as the digits of a number in base 3, lowest first.
 *
 * <p>Timing: no branch, array index or division depends on the values.
 */
public final class Trits {
    private static final int PER_BYTE = 5;

    private Trits() {}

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
            // Quotients that are exact for every byte, and that do not wait for one another.
            int over3 = (value * 171) >> 9;
            int over9 = (value * 57) >> 9;
            int over27 = (value * 19) >> 9;
            int over81 = (value * 203) >> 14;
            int i = PER_BYTE * j;
            trits[i] = value - 3 * over3;
            trits[i + 1] = over3 - 3 * over9;
            trits[i + 2] = over9 - 3 * over27;
            trits[i + 3] = over27 - 3 * over81;
            trits[i + 4] = over81;
            excess |= Masks.less(2, over81);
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
