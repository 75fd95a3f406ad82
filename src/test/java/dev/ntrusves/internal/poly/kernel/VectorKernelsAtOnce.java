package dev.ntrusves.internal.poly.kernel;

import java.util.Objects;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** With -Pvector, the tests run on the Vector API kernels from the start, whether the JIT has compiled them or not. */
public final class VectorKernelsAtOnce implements BeforeAllCallback {
    private static final Kernels VECTOR = Objects.requireNonNull(KernelSwitch.loadVectorKernels());

    @Override
    public void beforeAll(ExtensionContext context) {
        KernelSwitch.use(VECTOR);
    }
}
