package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.kernel.DivisionSteps;
import dev.ntrusves.internal.poly.kernel.Factors;
import dev.ntrusves.internal.poly.kernel.Kernels;

/** The kernels that use the Vector API. They are loaded by name, so that nothing else links to them. */
public final class VectorKernels extends Kernels {
    /** Called by reflection. Narrower vectors lose to the plain kernels, and the rounding bound covers no wider. */
    public VectorKernels() {
        if (Pass.LANES < 4 || Pass.LANES > 8) {
            throw new UnsupportedOperationException("These kernels need vectors of 256 or 512 bits");
        }
    }

    @Override
    public int fftLength(int needed) {
        return VectorFft.fit(needed);
    }

    @Override
    protected Fft newFft(int length) {
        return new VectorFft(length);
    }

    @Override
    public DivisionSteps divisionSteps() {
        return new VectorDivisionSteps();
    }

    @Override
    public Factors factors() {
        return new VectorFactors();
    }
}
