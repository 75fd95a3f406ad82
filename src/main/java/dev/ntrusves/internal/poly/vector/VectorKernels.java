package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.DivisionSteps;
import dev.ntrusves.internal.poly.Fft;
import dev.ntrusves.internal.poly.Kernels;
import jdk.incubator.vector.IntVector;

/** The kernels that use the Vector API. {@link Kernels} loads this class by name, so that nothing else links to it. */
public final class VectorKernels extends Kernels {
    /** Called by reflection. */
    public VectorKernels() {}

    /**
     * Without C2 the Vector API is emulated on the heap, and narrow vectors lose to the plain kernels. The test is on
     * ints because processors that have wide vectors of doubles alone lack the fused multiply-add.
     */
    @Override
    protected boolean isWorthUsing() {
        String mode = System.getProperty("java.vm.info", "");
        boolean withoutC2 = mode.contains("emulated-client") || mode.contains("interpreted");
        return !withoutC2 && IntVector.SPECIES_PREFERRED.vectorBitSize() >= 256 && Pass.LANES <= 8;
    }

    @Override
    protected int fftLength(int needed) {
        return VectorFft.fit(needed);
    }

    @Override
    protected Fft newFft(int length) {
        return new VectorFft(length);
    }

    @Override
    protected DivisionSteps divisionSteps() {
        return new VectorDivisionSteps();
    }
}
