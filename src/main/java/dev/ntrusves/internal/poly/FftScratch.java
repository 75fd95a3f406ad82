package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Wipe;
import java.util.Arrays;

/** The floating-point part of a {@link Workspace}. All products of an operation share it, and it is wiped once. */
public final class FftScratch {
    private static final double[] ZEROS = new double[500];

    /** Work is reported in batches, so that threads do not slow each other. */
    private static final int WORK_BATCH = 1 << 20;

    private final Rows sequence = new Rows();
    private final Rows outer = new Rows();
    private final Rows inner = new Rows();
    private long[] words = {};
    private int wordsUsed;
    private Fft.Key[] keys = {};
    /** Bit i is set if {@code keys[i]} has been used. No ring comes near 64 of them. */
    private long keysUsed;

    private long keysHeld;

    /** The work that {@link KernelSwitch} has not been told of yet. */
    private int work;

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

    /** Returns at least {@code length} longs, of any content. */
    long[] words(int length) {
        if (length > words.length) {
            Wipe.wipe(words);
            words = new long[length];
        }
        wordsUsed = Math.max(wordsUsed, length);
        return words;
    }

    /** Returns rows for the outer levels of a {@link PlainFft}, of any content. */
    double[][] outer(int count, int length) {
        return outer.get(count, length);
    }

    /** Returns rows for the inner levels of a {@link PlainFft}, of any content. */
    double[][] inner(int count, int length) {
        return inner.get(count, length);
    }

    /** Returns a key of this transform, which the next call may return again unless it is to be held. */
    Fft.Key key(Fft fft, boolean hold) {
        int i = 0;
        while (i < keys.length && (keys[i].fft() != fft || (keysHeld >> i & 1) != 0)) {
            i++;
        }
        if (i == keys.length) {
            Fft.Key[] more = Arrays.copyOf(keys, i + 1);
            more[i] = fft.newKey();
            keys = more;
        }
        keysUsed |= 1L << i;
        keysHeld |= hold ? 1L << i : 0;
        return keys[i];
    }

    /** Notes a transform of this length. */
    void count(int length) {
        work += length;
        if (work >= WORK_BATCH) {
            work = 0;
            KernelSwitch.record(WORK_BATCH);
        }
    }

    void wipe() {
        sequence.wipe();
        Arrays.fill(words, 0, wordsUsed, 0);
        wordsUsed = 0;
        outer.wipe();
        inner.wipe();
        keysHeld = 0;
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
