package dev.ntrusves.internal.poly;

/** A polynomial prepared by a {@link Convolution} for many products. Safe to share between threads. */
public final class Spectrum {
    private final Convolution convolution;
    private final Fft.Key key;

    Spectrum(Convolution convolution, Fft.Key key) {
        this.convolution = convolution;
        this.key = key;
    }

    /** Sets {@code out}, which may be {@code a}, to the low 32 bits of the product. Timing: hides both operands. */
    public void multiply(int[] a, int[] out, Workspace w) {
        convolution.multiply(key, a, out, w.fft());
    }

    /** Zeroes the polynomial. */
    public void wipe() {
        key.wipe();
    }
}
