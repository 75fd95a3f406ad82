package dev.ntrusves.bench.report;

import dev.ntrusves.bench.WarmBenchmark;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A benchmark class with all that JMH needs to know to run one of its methods. */
public record Job(
        Class<? extends WarmBenchmark> benchmark, Map<String, String> params, Jvm jvm, int threads, Pace pace) {
    /** How many JVMs a figure comes from, and for how many milliseconds each warms up and measures. */
    public record Pace(int forks, int warmUp, int measurement) {}

    /** One thread on JDK 25 with no flags. */
    public static Job of(Class<? extends WarmBenchmark> benchmark, Pace pace) {
        return new Job(benchmark, Map.of(), Jvm.JDK_25, 1, pace);
    }

    /** Sets a {@code @Param}. */
    public Job with(String param, Object value) {
        Map<String, String> more = new TreeMap<>(params);
        more.put(param, value.toString());
        return new Job(benchmark, more, jvm, threads, pace);
    }

    /** Leaves a {@code @Param} at its default. */
    public Job without(String param) {
        Map<String, String> fewer = new TreeMap<>(params);
        fewer.remove(param);
        return new Job(benchmark, fewer, jvm, threads, pace);
    }

    public Job on(Jvm other) {
        return new Job(benchmark, params, other, threads, pace);
    }

    public Job inThreads(int count) {
        return new Job(benchmark, params, jvm, count, pace);
    }

    public Job at(Pace other) {
        return new Job(benchmark, params, jvm, threads, other);
    }

    /** Tells whether the benchmark has this method and all of these parameters. */
    boolean has(String method) {
        return Stream.of(benchmark.getMethods()).anyMatch(each -> each.getName().equals(method))
                && Stream.of(benchmark.getFields()).map(Field::getName).toList().containsAll(params.keySet());
    }

    /** Returns the arguments that make JMH's command line run the same, and the JVM. */
    String describe(String method) {
        StringBuilder text = new StringBuilder(benchmark.getSimpleName() + "." + method);
        params.forEach((name, value) -> text.append(" -p " + name + "=" + value));
        return text + (threads > 1 ? " -t " + threads : "") + " on " + jvm;
    }
}
