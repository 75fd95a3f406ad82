package dev.ntrusves.internal.pack;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Writes and reads runs of equally wide bit fields. <em>Msb</em> puts each value top bit first and fills a byte from
 * its top; <em>Lsb</em> does both from the bottom. Packing keeps the low bits of each value, writes exactly
 * {@link #length} bytes and ends them with zero spare bits. It takes widths up to 16, and unpacking up to 31.
 *
 * <p>Timing: no branch or array index depends on the values.
 */
public final class Packing {
    private static final VarHandle BIG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LITTLE = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    /** Up to this width, four fields lie in the word that starts with their first byte. */
    private static final int MAX_GROUPED_BITS = 16;

    private Packing() {}

    /** Returns the number of bytes that hold {@code count} fields. */
    public static int length(int count, int bits) {
        return (count * bits + 7) >> 3;
    }

    /** Packs the first {@code count} values, top bit first. */
    public static void packMsb(int[] values, int count, int bits, byte[] out, int offset) {
        long mask = (1L << bits) - 1;
        int grouped = grouped(count, bits, length(count, bits));
        long pending = 0; // its low bits are the latest ones
        int position = 0;
        for (int i = 0; i < grouped; i += 4, position += 4 * bits) {
            long first = (values[i] & mask) << bits | (values[i + 1] & mask);
            long second = (values[i + 2] & mask) << bits | (values[i + 3] & mask);
            pending = (pending << (2 * bits) | first) << (2 * bits) | second;
            BIG.set(out, offset + (position >> 3), pending << -(4 * bits + (position & 7)));
        }
        int at = offset + (position >> 3);
        int held = position & 7;
        for (int i = grouped; i < count; i++) {
            pending = pending << bits | (values[i] & mask);
            for (held += bits; held >= 8; held -= 8) {
                out[at++] = (byte) (pending >>> (held - 8));
            }
        }
        if (held > 0) {
            out[at] = (byte) (pending << (8 - held));
        }
    }

    /** Packs the first {@code count} values, bottom bit first. */
    public static void packLsb(int[] values, int count, int bits, byte[] out, int offset) {
        long mask = (1L << bits) - 1;
        int grouped = grouped(count, bits, length(count, bits));
        long group = 0;
        int position = 0;
        for (int i = 0; i < grouped; i += 4, position += 4 * bits) {
            long carried = group >>> (4 * bits - 4) & -(position >> 2 & 1); // half a byte, or nothing
            long first = (values[i] & mask) | (values[i + 1] & mask) << bits;
            long second = (values[i + 2] & mask) | (values[i + 3] & mask) << bits;
            group = first | second << (2 * bits);
            LITTLE.set(out, offset + (position >> 3), carried | group << (position & 7));
        }
        int at = offset + (position >> 3);
        int held = position & 7;
        long pending = held == 0 ? 0 : group >>> (4 * bits - 4);
        for (int i = grouped; i < count; i++) {
            pending |= (values[i] & mask) << held;
            for (held += bits; held >= 8; held -= 8, pending >>>= 8) {
                out[at++] = (byte) pending;
            }
        }
        if (held > 0) {
            out[at] = (byte) pending;
        }
    }

    /** Reads {@code count} values that were packed top bit first, and ignores the spare bits. */
    public static void unpackMsb(byte[] in, int offset, int bits, int[] values, int count) {
        int mask = (int) ((1L << bits) - 1);
        int grouped = grouped(count, bits, in.length - offset);
        int position = 0;
        for (int i = 0; i < grouped; i += 4, position += 4 * bits) {
            long group = (long) BIG.get(in, offset + (position >> 3)) >>> -(4 * bits + (position & 7));
            values[i] = (int) (group >>> (3 * bits)) & mask;
            values[i + 1] = (int) (group >>> (2 * bits)) & mask;
            values[i + 2] = (int) (group >>> bits) & mask;
            values[i + 3] = (int) group & mask;
        }
        for (int i = grouped; i < count; i++, position += bits) {
            long word = Long.reverseBytes(word(in, offset + (position >> 3)));
            values[i] = (int) (word >>> -(bits + (position & 7))) & mask;
        }
    }

    /** Reads {@code count} values that were packed bottom bit first, and ignores the spare bits. */
    public static void unpackLsb(byte[] in, int offset, int bits, int[] values, int count) {
        int mask = (int) ((1L << bits) - 1);
        int grouped = grouped(count, bits, in.length - offset);
        int position = 0;
        for (int i = 0; i < grouped; i += 4, position += 4 * bits) {
            long group = (long) LITTLE.get(in, offset + (position >> 3)) >>> (position & 7);
            values[i] = (int) group & mask;
            values[i + 1] = (int) (group >>> bits) & mask;
            values[i + 2] = (int) (group >>> (2 * bits)) & mask;
            values[i + 3] = (int) (group >>> (3 * bits)) & mask;
        }
        for (int i = grouped; i < count; i++, position += bits) {
            values[i] = (int) (word(in, offset + (position >> 3)) >>> (position & 7)) & mask;
        }
    }

    /** Returns how many values can go four to a word, without a word reaching past {@code room} bytes. */
    private static int grouped(int count, int bits, int room) {
        return bits > MAX_GROUPED_BITS || room < Long.BYTES ? 0 : Math.min(count, 8 * (room - Long.BYTES) / bits) & -4;
    }

    /** Returns the little-endian word at an index, with zeros past the end of the array. */
    private static long word(byte[] in, int at) {
        int last = in.length - Long.BYTES;
        if (at <= last) {
            return (long) LITTLE.get(in, at);
        }
        long word = 0;
        for (int i = in.length - 1; i >= at; i--) {
            word = word << 8 | (in[i] & 0xff);
        }
        return word;
    }
}
