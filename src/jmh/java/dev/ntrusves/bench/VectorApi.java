package dev.ntrusves.bench;

import dev.ntrusves.internal.poly.kernel.KernelSwitch;

/** The provider takes up the Vector API only after a while, which must not happen in the middle of a measurement. */
public final class VectorApi {
    /** A trial can be lost because the JIT was busy. */
    private static final int TRIALS = 5;

    private VectorApi() {}

    /** In a JVM that has the module, switches to its kernels now, or fails. */
    public static synchronized void useIfPresent() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return;
        }
        for (int trial = 0; trial < TRIALS; trial++) {
            if (KernelSwitch.tryVectorApi()) {
                return;
            }
        }
        throw new IllegalStateException("This JVM has jdk.incubator.vector, but the provider kept its plain kernels in "
                + TRIALS + " trials. The machine is busy, or its vectors do not suit the kernels.");
    }
}
