package dev.ntrusves.internal.poly.fft;

import dev.ntrusves.internal.ct.Workspace;

/** What the transforms keep in the shared rows of a {@link Workspace}. All of it comes with any content. */
public final class FftScratch {
    private static final int SEQUENCE = 0;
    private static final int OUTER = 1;
    private static final int INNER = 2;
    private static final int KEY = 3;

    private FftScratch() {}

    /** Returns room for the sequence that goes into a transform and comes out of it. */
    public static double[] sequence(Fft fft, Workspace w) {
        return w.sharedRows(SEQUENCE, 1, fft.length())[0];
    }

    /** Returns a key for a single product. */
    public static Fft.Key key(Fft fft, Workspace w) {
        return fft.key(w.sharedRows(KEY, fft.keyRows(), fft.keyWidth()));
    }

    /** Returns rows for the outer levels of a {@link PlainFft}. */
    static double[][] outer(int count, int length, Workspace w) {
        return w.sharedRows(OUTER, count, length);
    }

    /** Returns rows for its inner levels. */
    static double[][] inner(int count, int length, Workspace w) {
        return w.sharedRows(INNER, count, length);
    }
}
