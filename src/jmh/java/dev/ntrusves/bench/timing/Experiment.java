package dev.ntrusves.bench.timing;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * An operation, and the pairs of classes of input between which its time must not differ.
 *
 * @param <T> an input. All inputs of an experiment hold arrays of the same lengths, and differ only in their contents
 * @param cost the number by which to divide the usual count of measurements, for an operation that is slow
 * @param traceable false if the JDK's ciphers and random source take part, whose path changes from call to call
 */
record Experiment<T>(String name, int cost, Operation<T, ?> operation, List<Pair<T>> pairs, boolean traceable) {
    static final int USUAL_COST = 1;
    static final int KEY_COST = 10;

    Experiment(String name, int cost, Operation<T, ?> operation, List<Pair<T>> pairs) {
        this(name, cost, operation, pairs, true);
    }

    /** What is timed. The result only keeps the JIT from dropping the work. */
    interface Operation<T, R> {
        R apply(T input) throws Exception;
    }

    /** Two classes, each a maker of new inputs. Pairs that share a maker share its measurements. */
    record Pair<T>(String name, Callable<T> first, Callable<T> second) {}

    /** Returns the makers of all pairs, each once. */
    List<Callable<T>> classes() {
        return pairs.stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .toList();
    }
}
