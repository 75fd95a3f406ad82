package dev.ntrusves.internal.poly;

import java.util.HashMap;
import java.util.Map;

/** The one place that chooses between the plain kernels and those of the Vector API. */
public final class Kernels {
    private static final Map<Integer, Fft> TRANSFORMS = new HashMap<>();

    private Kernels() {}

    /** Tells whether the Vector API kernels are in use. */
    public static boolean usesVectorApi() {
        return false;
    }

    /** Returns the length of the quickest transform that has at least {@code needed} coefficients. */
    static int fftLength(int needed) {
        return PlainFft.fit(needed);
    }

    /** Returns the one transform of a length that {@link #fftLength} has returned. */
    static synchronized Fft fft(int length) {
        Fft fft = TRANSFORMS.get(length);
        if (fft == null) {
            fft = new PlainFft(length);
            TRANSFORMS.put(length, fft);
        }
        return fft;
    }
}
