package dev.ntrusves.internal.poly;

import java.util.Arrays;

/** The floating-point part of a {@link Workspace}. All products of an operation share it, and it is wiped once. */
public final class FftScratch {
    private static final double[] ZEROS = new double[500];

    private final Rows sequence = new Rows();
    private final Rows outer = new Rows();
    private final Rows inner = new Rows();
    private Fft.Key[] keys = {};
    /** Bit i is set if {@code keys[i]} has been used. There are fewer than 64 transforms. */
    private long keysUsed;

    FftScratch() {}

    /** Zeroes a range; for these lengths a copy is quicker than a compiled loop. */
    public static void clear(double[] array, int from, int to) {
        for (int i = from; i < to; i += ZEROS.length) {
            System.arraycopy(ZEROS, 0, array, i, Math.min(ZEROS.length, to - i));
        }
    }

    /** Returns at least {@code length} doubles, of any content. */
    double[] sequence(int length) {
        return sequence.get(1, length)[0];
    }

    /** Returns rows for the outer levels of a {@link PlainFft}, of any content. */
    double[][] outer(int count, int length) {
        return outer.get(count, length);
    }

    /** Returns rows for the inner levels of a {@link PlainFft}, of any content. */
    double[][] inner(int count, int length) {
        return inner.get(count, length);
    }

    /** Returns a key of this transform, for an operand that is used once. */
    Fft.Key key(Fft fft) {
        int i = 0;
        while (i < keys.length && keys[i].fft() != fft) {
            i++;
        }
        if (i == keys.length) {
            keys = Arrays.copyOf(keys, i + 1);
            keys[i] = fft.newKey();
        }
        keysUsed |= 1L << i;
        return keys[i];
    }

    void wipe() {
        sequence.wipe();
        outer.wipe();
        inner.wipe();
        for (; keysUsed != 0; keysUsed &= keysUsed - 1) {
            keys[Long.numberOfTrailingZeros(keysUsed)].wipe();
        }
    }

    /** A matrix that grows on demand and remembers how much of it has been used. */
    private static final class Rows {
        private double[][] rows = {{}};
        private int usedCount;
        private int usedLength;

        double[][] get(int count, int length) {
            if (count > rows.length || length > rows[0].length) {
                wipe();
                rows = new double[Math.max(count, rows.length)][Math.max(length, rows[0].length)];
            }
            usedCount = Math.max(usedCount, count);
            usedLength = Math.max(usedLength, length);
            return rows;
        }

        void wipe() {
            for (int i = 0; i < usedCount; i++) {
                clear(rows[i], 0, usedLength);
            }
            usedCount = 0;
            usedLength = 0;
        }
    }
}
