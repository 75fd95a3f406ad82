package dev.ntrusves.bench.harness;

/**
 * The inputs that several operations share. An implementation is a public class with a public constructor whose
 * parameters are the strings given to {@link Fork#of}. Neither the constructor nor {@link #operation} is timed.
 */
public interface Workload {
    /** Called once by each measuring thread, so whatever it creates belongs to that thread. */
    Operation<?> operation(String name) throws Exception;
}
