package dev.ntrusves.bench.harness;

/** One timed call. JMH consumes the result, so the compiler cannot drop the work behind it. */
@FunctionalInterface
public interface Operation<T> {
    /** {@code turn} counts the calls from zero, for rotating over several inputs. */
    T run(int turn) throws Exception;
}
