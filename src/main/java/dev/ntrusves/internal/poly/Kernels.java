package dev.ntrusves.internal.poly;

import java.util.HashMap;
import java.util.Map;

/**
 * The one place that chooses between the plain kernels, which this class supplies, and those of the Vector API, which a
 * subclass does. The latter are used if the JVM has the module jdk.incubator.vector and they would be faster.
 */
public class Kernels {
    /** The kernels in use. */
    static final Kernels ACTIVE = choose();

    private final Map<Integer, Fft> transforms = new HashMap<>();

    /** Makes the plain kernels. */
    protected Kernels() {}

    private static Kernels choose() {
        Module vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector").orElse(null);
        if (vectorApi != null) {
            Kernels.class.getModule().addReads(vectorApi);
            try {
                Kernels vector = Class.forName(Kernels.class.getPackageName() + ".vector.VectorKernels")
                        .asSubclass(Kernels.class)
                        .getConstructor()
                        .newInstance();
                return vector.isWorthUsing() ? vector : new Kernels();
            } catch (ReflectiveOperationException | LinkageError e) {
                return new Kernels(); // the API is incubating, and a later JDK may have changed it
            }
        }
        return new Kernels();
    }

    /** Tells whether the Vector API kernels are in use. */
    public static boolean usesVectorApi() {
        return ACTIVE.getClass() != Kernels.class;
    }

    /** Tells whether these kernels are at least as fast as the plain ones, on this JVM and processor. */
    protected boolean isWorthUsing() {
        return true;
    }

    /** Returns the length of the quickest transform that has at least {@code needed} coefficients. */
    protected int fftLength(int needed) {
        return PlainFft.fit(needed);
    }

    /** Plans a transform of a length that {@link #fftLength} has returned. */
    protected Fft newFft(int length) {
        return new PlainFft(length);
    }

    /** Returns the inner loops of inversion modulo 2 and 3. */
    protected DivisionSteps divisionSteps() {
        return new DivisionSteps();
    }

    /** Returns the one transform of a length that {@link #fftLength} has returned. */
    final synchronized Fft fft(int length) {
        Fft fft = transforms.get(length);
        if (fft == null) {
            fft = newFft(length);
            transforms.put(length, fft);
        }
        return fft;
    }
}
