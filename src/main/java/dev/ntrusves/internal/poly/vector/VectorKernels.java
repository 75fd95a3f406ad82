package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.kernel.DivisionSteps;
import dev.ntrusves.internal.poly.kernel.Factors;
import dev.ntrusves.internal.poly.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * The kernels that use the Vector API. Only {@link #load} is called from outside the package. This file imports nothing
 * of that API, because the pass that compiles the caller reads it too.
 */
public final class VectorKernels extends Kernels {
    private VectorKernels() {}

    /**
     * Returns the kernels, in a JVM that has the Vector API, or null unless its vectors have 256 or 512 bits. Narrower
     * ones lose to the plain kernels, and the rounding bound covers no wider.
     */
    public static @Nullable Kernels load() {
        Module vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector").orElseThrow();
        VectorKernels.class.getModule().addReads(vectorApi);
        return Pass.LANES < 4 || Pass.LANES > 8 ? null : new VectorKernels();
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
