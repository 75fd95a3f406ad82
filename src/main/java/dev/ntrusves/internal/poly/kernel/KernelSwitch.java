package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.poly.vector.VectorKernels;
import org.jspecify.annotations.Nullable;

/**
 * Says which {@link Kernels} are in use. Every JVM starts on the plain ones. Once it has done enough work to repay the
 * effort, a {@link KernelTrial} runs the Vector API kernels on public data, and they take over if they win.
 *
 * <p>No secret may meet them sooner. Until the JIT has turned them into vector instructions, and for ever where it
 * cannot, they keep each vector in an object that nobody can wipe, and may multiply through {@code BigDecimal}.
 */
public final class KernelSwitch {
    /** About a second of encrypting and decrypting, counted in coefficients that went through a transform. */
    private static final long WORK_PER_SECOND = 70_000_000;

    /** A trial costs about a second of processor time, which the program feels unless there is a second core. */
    private static final long FIRST_TRIAL =
            WORK_PER_SECOND * (Runtime.getRuntime().availableProcessors() > 1 ? 1 : 8);

    /** A trial can also fail because the JIT is busy. Each further one waits for this many times as much work. */
    private static final int BACK_OFF = 16;

    private static final long NEVER = Long.MAX_VALUE;

    private static volatile Kernels current = Kernels.PLAIN;
    /** Threads race to add to this, which only loses some of the count. */
    private static long work;

    private static volatile long nextTrial = FIRST_TRIAL;

    private KernelSwitch() {}

    /** Tells whether the Vector API kernels have taken over. */
    public static boolean usesVectorApi() {
        return current != Kernels.PLAIN;
    }

    /** Returns the kernels in use. */
    public static Kernels current() {
        return current;
    }

    /** Counts a transform of this length, and starts a trial in the background if one is due. */
    public static void record(int length) {
        if (nextTrial != NEVER) {
            work += length;
            if (work >= nextTrial) {
                startTrial();
            }
        }
    }

    /** The thread ends within seconds. It inherits nothing that would keep an application's classes loaded. */
    private static synchronized void startTrial() {
        if (work < nextTrial) {
            return;
        }
        nextTrial = work * BACK_OFF;
        try {
            Thread thread = new Thread(null, KernelSwitch::tryVectorApi, "ntrusves kernel trial", 0, false);
            thread.setContextClassLoader(null);
            thread.setDaemon(true);
            thread.start();
        } catch (SecurityException | OutOfMemoryError noThreadToBeHad) {
            stopTrying(); // the operation that happened to come here has not failed
        }
    }

    /** Holds a trial now, on this thread, and tells whether the Vector API kernels are in use after it. */
    public static boolean tryVectorApi() {
        try {
            Kernels vector = usesVectorApi() ? null : loadVectorKernels();
            if (vector == null) {
                stopTrying();
            } else if (new KernelTrial(vector).wins()) {
                use(vector);
            }
        } catch (LinkageError | RuntimeException | OutOfMemoryError e) {
            // The incubating API may have changed, or the class loader been closed. The plain kernels do the same work,
            // so the application's handler of uncaught exceptions must not hear of it.
            stopTrying();
        }
        return usesVectorApi();
    }

    /** Trials can overlap, and only the first winner counts: a key remembers what it has to wipe across one switch. */
    static synchronized void use(Kernels kernels) {
        if (!usesVectorApi()) {
            current = kernels;
        }
        stopTrying();
    }

    private static synchronized void stopTrying() {
        nextTrial = NEVER;
    }

    /** Returns null if this JVM lacks the Vector API, or vectors of a width that the kernels are written for. */
    static @Nullable Kernels loadVectorKernels() {
        return Platform.has("jdk.incubator.vector.Vector") ? VectorKernels.load() : null;
    }
}
