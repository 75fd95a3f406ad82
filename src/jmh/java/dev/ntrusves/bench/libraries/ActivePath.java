package dev.ntrusves.bench.libraries;

import dev.ntrusves.internal.poly.KernelSwitch;

/** Prints 1 if this JVM runs the Vector API kernels and 0 if it runs the plain ones. */
public final class ActivePath {
    private ActivePath() {}

    public static void main(String[] args) {
        System.out.println(KernelSwitch.tryVectorApi() ? 1 : 0);
    }
}
