package dev.ntrusves.bench.harness;

import java.util.List;

/** What one forked JVM measures: some operations of one workload, taking turns iteration by iteration. */
public record Fork(
        Class<? extends Workload> workload,
        List<String> arguments,
        List<String> operations,
        Jvm jvm,
        int threads,
        int repeats,
        double warmUpFactor) {

    /** One thread on JDK 25 with no flags. Arguments and operation names must not contain a comma. */
    public static Fork of(Class<? extends Workload> workload, String... arguments) {
        return new Fork(workload, List.of(arguments), List.of(), Jvm.JDK_25, 1, 1, 1);
    }

    public Fork timing(String... names) {
        return timing(List.of(names));
    }

    public Fork timing(List<String> names) {
        return new Fork(workload, arguments, List.copyOf(names), jvm, threads, repeats, warmUpFactor);
    }

    public Fork on(Jvm other) {
        return new Fork(workload, arguments, operations, other, threads, repeats, warmUpFactor);
    }

    /** The threads share the workload and run the same operation at the same time. */
    public Fork inThreads(int count) {
        return new Fork(workload, arguments, operations, jvm, count, repeats, warmUpFactor);
    }

    /** A full run starts this many JVMs and keeps the best figure, since no two compile the code quite alike. */
    public Fork repeated(int count) {
        return new Fork(workload, arguments, operations, jvm, threads, count, warmUpFactor);
    }

    /** Scales the warm-up, for code that needs more or less of it than usual. */
    public Fork warmedUp(double factor) {
        return new Fork(workload, arguments, operations, jvm, threads, repeats, factor);
    }

    /** Names the conditions that a stored figure was measured under. */
    @Override
    public String toString() {
        String where = jvm + (threads > 1 ? " in " + threads + " threads" : "");
        return workload.getSimpleName() + arguments + " on " + where + " " + operations;
    }
}
