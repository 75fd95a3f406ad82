package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.libraries.Contest;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The tasks that one library does on one set in one JVM. Two libraries never share a JVM. */
final class Heat {
    private static final int KEYS = 8;

    /** Ours is many small methods, which keep C2 busy for longer than the peers' few hot loops do. */
    private static final double OUR_WARM_UP = 1.25;

    /** Vector API code crawls until C2 has compiled it, and so is slow to reach the call counts that trigger C2. */
    private static final double VECTOR_WARM_UP = 1.7;

    private record Entry(Contestant contestant, Task task) {
        String name() {
            return Contest.operationName(contestant, task);
        }
    }

    private final String set;
    private final int keys;
    private final List<Entry> entries = new ArrayList<>();

    Heat(String set) {
        this(set, KEYS);
    }

    Heat(String set, int keys) {
        this.set = set;
        this.keys = keys;
    }

    Heat with(Contestant contestant, Task... tasks) {
        return with(contestant, List.of(tasks));
    }

    Heat with(Contestant contestant, List<Task> tasks) {
        tasks.forEach(task -> entries.add(new Entry(contestant, task)));
        return this;
    }

    Scores run(Lab lab, Jvm jvm) throws IOException {
        return run(lab, jvm, fork -> fork);
    }

    Scores run(Lab lab, Jvm jvm, UnaryOperator<Fork> settings) throws IOException {
        // The boot class path comes before the benchmarks' jar, which has the later Bouncy Castle.
        boolean old = has(Contestant.BC_ENGINE);
        Fork fork = Fork.of(Contest.class, set, String.valueOf(keys))
                .timing(entries.stream().map(Entry::name).toList())
                .warmedUp(warmUp(jvm))
                .on(old ? jvm.with("-Xbootclasspath/a:" + Peer.BC_ENGINE.jar()) : jvm);
        return new Scores(lab.time(settings.apply(fork)), List.copyOf(entries));
    }

    private double warmUp(Jvm jvm) {
        if (jvm.flags().contains(Comparison.VECTOR_API)) {
            return VECTOR_WARM_UP;
        }
        return has(Contestant.OURS) ? OUR_WARM_UP : 1;
    }

    private boolean has(Contestant contestant) {
        return entries.stream().anyMatch(entry -> entry.contestant == contestant);
    }

    /** The figures of a heat. */
    static final class Scores {
        private final Timings timings;
        private final List<Entry> entries;

        private Scores(Timings timings, List<Entry> entries) {
            this.timings = timings;
            this.entries = entries;
        }

        double micros(Contestant contestant, Task task) {
            return timings.micros(Contest.operationName(contestant, task));
        }

        double bytes(Contestant contestant, Task task) {
            return timings.bytes(Contest.operationName(contestant, task));
        }

        /** The time of the fastest way in which this heat did the task. */
        double best(Task task) {
            return entries.stream()
                    .filter(entry -> entry.task == task)
                    .mapToDouble(entry -> timings.micros(entry.name()))
                    .min()
                    .orElseThrow();
        }
    }
}
