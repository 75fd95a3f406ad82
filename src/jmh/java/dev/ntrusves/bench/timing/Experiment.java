package dev.ntrusves.bench.timing;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * An operation, and the pairs of classes of input between which its time must not differ.
 *
 * @param <T> an input. All inputs of an experiment hold arrays of the same lengths, and differ only in their contents
 * @param samples how many measurements a full run takes for each pair, half of them in each class
 * @param isControl whether the operation is known to leak, so that the test has to say so
 */
record Experiment<T>(String name, int samples, boolean isControl, Operation<T, ?> operation, List<Pair<T>> pairs) {
    Experiment(String name, int samples, Operation<T, ?> operation, List<Pair<T>> pairs) {
        this(name, samples, false, operation, pairs);
    }

    /** What is timed. The result only keeps the JIT from dropping the work. */
    interface Operation<T, R> {
        R apply(T input) throws Exception;
    }

    /** Two classes, each a maker of new inputs. Pairs that share a maker share its measurements. */
    record Pair<T>(String name, Callable<T> first, Callable<T> second) {}

    /** Returns this experiment as a control. */
    Experiment<T> asControl() {
        return new Experiment<>("control: " + name, samples, true, operation, pairs);
    }

    /** Returns the makers of all pairs, each once. */
    List<Callable<T>> classes() {
        return pairs.stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .toList();
    }

    /** Returns the name of a pair's result. */
    String label(Pair<T> pair) {
        return name + ": " + pair.name();
    }
}
