package dev.ntrusves.bench.harness;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a fork through JMH and deals the iterations back to its operations. */
final class Jmh {
    private Jmh() {}

    static void measure(Fork fork, Path java, Effort effort, Results results) throws IOException {
        var log = new ByteArrayOutputStream();
        var format = OutputFormatFactory.createFormatInstance(
                new PrintStream(log, true, StandardCharsets.UTF_8), VerboseMode.NORMAL);
        try {
            for (BenchmarkResult jvm :
                    new Runner(options(fork, java, effort), format).runSingle().getBenchmarkResults()) {
                deal(fork, jvm, results);
            }
        } catch (RunnerException e) {
            throw new IOException(fork + " failed: " + e.getMessage() + "\n" + log.toString(StandardCharsets.UTF_8), e);
        }
    }

    private static void deal(Fork fork, BenchmarkResult jvm, Results results) {
        List<IterationResult> iterations = List.copyOf(jvm.getIterationResults());
        int count = fork.operations().size();
        for (int index = 0; index < count; index++) {
            List<Double> micros = new ArrayList<>();
            List<Double> bytes = new ArrayList<>();
            // The warm-up is a whole number of rounds, so the measurement starts with the first operation.
            for (int i = index; i < iterations.size(); i += count) {
                micros.add(iterations.get(i).getPrimaryResult().getScore());
                var allocation = iterations.get(i).getSecondaryResults().get("gc.alloc.rate.norm");
                bytes.add(allocation == null ? 0 : allocation.getScore()); // JMH leaves out a rate of zero
            }
            results.add(Timings.microsKey(fork, fork.operations().get(index)), micros);
            results.add(Timings.bytesKey(fork, fork.operations().get(index)), bytes);
        }
    }

    private static Options options(Fork fork, Path java, Effort effort) {
        List<String> workload = new ArrayList<>(fork.arguments());
        workload.add(0, fork.workload().getName());
        int count = fork.operations().size();
        TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis());
        return new OptionsBuilder()
                .include(Pattern.quote(Rotation.class.getName()))
                .param("workload", String.join(",", workload))
                .param("operations", String.join(",", fork.operations()))
                .jvm(java.toString())
                .jvmArgs(fork.jvm().flags().toArray(String[]::new))
                .forks(effort.repeats(fork.repeats()))
                .threads(fork.threads())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(effort.warmUpRounds(fork) * count)
                .warmupTime(iteration)
                .measurementIterations(effort.measuredRounds() * count)
                .measurementTime(iteration)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
    }
}
