package dev.ntrusves.bench.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.regex.Pattern;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one benchmark method through JMH. */
final class Jmh {
    private static final int WARM_UP_ITERATIONS = 4;
    private static final int ITERATIONS = 10;

    /** A time that falls by more than this factor while it is measured was not warm. */
    private static final double DRIFT = 1.1;

    /** A margin wider than this share of the time means that something disturbed the run. */
    private static final double WIDEST_MARGIN = 0.25;

    private final Settings settings;
    private final Machine machine;

    Jmh(Settings settings, Machine machine) {
        this.settings = settings;
        this.machine = machine;
    }

    /**
     * If the time had not settled, runs the method again with three times the warm-up. The run that is kept is the
     * steadier one, whether or not it is the faster.
     */
    RunResult run(Job job, String method) throws IOException {
        RunResult first = run(job, method, job.pace().warmUp());
        boolean settled = !wasStillFalling(first) && margin(first) <= WIDEST_MARGIN;
        if (settled || settings.smoke || settings.effort < 1) {
            return first;
        }
        System.out.println("  had not settled; again with more warm-up");
        RunResult second = run(job, method, 3 * job.pace().warmUp());
        return margin(first) < margin(second) ? first : second;
    }

    private RunResult run(Job job, String method, int warmUp) throws IOException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(job.benchmark().getName() + "." + method) + "$")
                .jvm(machine.tool(job.jvm(), "java"))
                .jvmArgs(job.jvm().flags().toArray(String[]::new))
                .threads(job.threads())
                .forks(settings.smoke ? 1 : settings.forks * job.pace().forks())
                .warmupIterations(settings.smoke ? 0 : WARM_UP_ITERATIONS)
                .warmupTime(TimeValue.milliseconds(settings.scaled(warmUp / WARM_UP_ITERATIONS)))
                .measurementIterations(settings.smoke ? 3 : ITERATIONS)
                .measurementTime(
                        TimeValue.milliseconds(settings.scaled(job.pace().measurement() / ITERATIONS)))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        job.params().forEach(options::param);
        var log = new ByteArrayOutputStream();
        try {
            var output = OutputFormatFactory.createFormatInstance(new PrintStream(log, true), VerboseMode.NORMAL);
            return new Runner(options.build(), output).runSingle();
        } catch (RunnerException e) {
            throw new IOException(log + "\n" + job.describe(method) + " failed: " + e.getMessage(), e);
        }
    }

    private static double margin(RunResult result) {
        return result.getPrimaryResult().getScoreError()
                / result.getPrimaryResult().getScore();
    }

    /** Noise only ever adds time, so it is the quickest of the first iterations that is compared with the last. */
    private static boolean wasStillFalling(RunResult result) {
        return result.getBenchmarkResults().stream().anyMatch(fork -> {
            double[] times = fork.getIterationResults().stream()
                    .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                    .toArray();
            return StatUtils.min(times, 0, 3) > DRIFT * StatUtils.max(times, times.length - 3, 3);
        });
    }
}
