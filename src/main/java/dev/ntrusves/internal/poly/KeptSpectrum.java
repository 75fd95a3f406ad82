package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import org.jspecify.annotations.Nullable;

/**
 * A polynomial that a key keeps for many products. It is transformed on first use, and once more if the kernels are
 * switched. Safe to share between threads.
 */
public final class KeptSpectrum {
    private final Convolution convolution;
    private final int[] coefficients;
    private volatile @Nullable Spectrum spectrum;

    /** The spectrum from before the switch. Another thread may still be using it, so it is wiped only with the key. */
    private @Nullable Spectrum retired;

    KeptSpectrum(Convolution convolution, int[] coefficients) {
        this.convolution = convolution;
        this.coefficients = coefficients;
    }

    /** As {@link Spectrum#multiply}. */
    public void multiply(int[] a, int[] out, Workspace w) {
        Spectrum known = spectrum;
        if (known == null || known.plan.kernels() != KernelSwitch.current()) {
            known = transform(w);
        }
        known.multiply(a, out, w);
    }

    private synchronized Spectrum transform(Workspace w) {
        ProductPlan plan = convolution.plan();
        Spectrum known = spectrum;
        if (known != null && known.plan.kernels() == plan.kernels()) {
            return known;
        }
        Spectrum made = new Spectrum(plan, plan.fft().newKey());
        plan.load(coefficients, made.key, w); // which asks for no memory once it has begun to write the key
        retired = known;
        spectrum = made;
        return made;
    }

    /** Zeroes the polynomial. */
    public synchronized void wipe() {
        Wipe.wipe(coefficients);
        wipe(spectrum);
        wipe(retired);
    }

    private static void wipe(@Nullable Spectrum made) {
        if (made != null) {
            made.key.wipe();
        }
    }
}
