package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.poly.fft.Fft;

/** Plans a transform afresh, since a mutation test cannot change a plan that is already made. */
public final class FreshFft {
    private FreshFft() {}

    public static Fft of(int length) {
        return KernelSwitch.current().newFft(length);
    }
}
