package dev.ntrusves.bench.harness;

import java.util.function.ToDoubleFunction;

/** The figures of one fork: for each operation, the median over its measured iterations. */
public final class Timings {
    private final Fork fork;
    private final ToDoubleFunction<String> medians;

    Timings(Fork fork, ToDoubleFunction<String> medians) {
        this.fork = fork;
        this.medians = medians;
    }

    /** Microseconds per call, as one thread sees them. */
    public double micros(String operation) {
        return medians.applyAsDouble(microsKey(fork, checked(operation)));
    }

    /** Bytes allocated per call. */
    public double bytes(String operation) {
        return medians.applyAsDouble(bytesKey(fork, checked(operation)));
    }

    private String checked(String operation) {
        if (!fork.operations().contains(operation)) {
            throw new IllegalArgumentException(fork + " does not time " + operation);
        }
        return operation;
    }

    static String microsKey(Fork fork, String operation) {
        return fork + ": " + operation + ", microseconds";
    }

    static String bytesKey(Fork fork, String operation) {
        return fork + ": " + operation + ", bytes";
    }
}
