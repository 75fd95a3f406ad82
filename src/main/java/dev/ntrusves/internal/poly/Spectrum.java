package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.fft.Fft;

/** A polynomial that a {@link Convolution} has transformed for several products. */
public final class Spectrum {
    final ProductPlan plan;
    final Fft.Key key;

    Spectrum(ProductPlan plan, Fft.Key key) {
        this.plan = plan;
        this.key = key;
    }

    /** Sets {@code out}, which may be {@code a}, to the low 32 bits of the product. Timing: hides both operands. */
    public void multiply(int[] a, int[] out, Workspace w) {
        plan.multiply(key, a, out, w);
    }
}
