package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.PlainFft;
import java.util.HashMap;
import java.util.Map;

/**
 * The inner loops that come in two versions: the plain ones, which this class supplies, and those on the Vector API,
 * which a subclass does. {@link KernelSwitch} says which are in use.
 */
public class Kernels {
    /** The kernels that every JVM starts with. */
    static final Kernels PLAIN = new Kernels();

    private final Map<Integer, Fft> transforms = new HashMap<>();

    /** Makes the plain kernels. */
    protected Kernels() {}

    /** Returns the length of the quickest transform that has at least {@code needed} coefficients. */
    public int fftLength(int needed) {
        return PlainFft.fit(needed);
    }

    /** Plans a transform of a length that {@link #fftLength} has returned. */
    protected Fft newFft(int length) {
        return new PlainFft(length);
    }

    /** Returns the inner loops of inversion modulo 2 and 3. */
    public DivisionSteps divisionSteps() {
        return new DivisionSteps();
    }

    /** Returns the loops that draw the factors of r and multiply them out. */
    public Factors factors() {
        return new Factors();
    }

    /** Returns the one transform of a length that {@link #fftLength} has returned. */
    public final synchronized Fft fft(int length) {
        Fft fft = transforms.get(length);
        if (fft == null) {
            fft = newFft(length);
            transforms.put(length, fft);
        }
        return fft;
    }
}
