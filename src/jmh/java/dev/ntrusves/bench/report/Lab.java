package dev.ntrusves.bench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** What a {@link Part} measures with. Each figure is measured once in a run, however many tables show it. */
public final class Lab {
    private final Settings settings;
    private final Machine machine;
    private final Pages pages;

    private record Call(Job job, String method) {}

    private final Set<Call> planned = new LinkedHashSet<>();
    private final Map<Object, RunResult> measured = new HashMap<>();
    private final Set<RunResult> unsavedResults = new LinkedHashSet<>();
    private final List<String> unsavedFigures = new ArrayList<>();
    private boolean checksHeld = true;

    Lab(Settings settings, Machine machine, Pages pages) {
        this.settings = settings;
        this.machine = machine;
        this.pages = pages;
    }

    public Score time(Job job, Operation operation) {
        return time(job, operation.method(job));
    }

    public Score time(Job job, String method) {
        return result(job, method)
                .map(RunResult::getPrimaryResult)
                .map(result -> new Score(result.getScore(), result.getScoreError()))
                .orElse(new Score(1, 0));
    }

    /** Returns the bytes that one call allocates. */
    public double allocation(Job job, Operation operation) {
        return result(job, operation.method(job))
                .map(result -> result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .map(result -> result.getScore())
                .orElse(0.0);
    }

    /** Returns so many figures that JMH cannot measure. In a dry run they are all 1. */
    public double[] figures(String name, int count, Callable<double[]> measurement) throws Exception {
        System.out.println(name);
        double[] figures =
                settings.dryRun ? DoubleStream.generate(() -> 1).limit(count).toArray() : measurement.call();
        unsavedFigures.add(DoubleStream.of(figures)
                .mapToObj(Double::toString)
                .collect(Collectors.joining(",", '"' + name + "\",", "")));
        return figures;
    }

    public double figure(String name, Callable<Double> measurement) throws Exception {
        return figures(name, 1, () -> new double[] {measurement.call()})[0];
    }

    /** Returns the numbers that a main class prints in a new JVM. */
    public double[] figures(String name, int count, Jvm jvm, Class<?> main, Object... arguments) throws Exception {
        return figures(
                name + " on " + jvm,
                count,
                () -> Stream.of(machine.run(jvm, main, arguments).split("\\s+"))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
    }

    /** Returns how much to do of something that a default run does {@code usual} of. */
    public int scaled(int usual) {
        return settings.scaled(usual);
    }

    /** Makes the command fail at its end, unless the claim holds or the run is too short to tell. */
    public void check(boolean claim) {
        checksHeld &= claim || settings.dryRun || settings.smoke;
    }

    public Machine machine() {
        return machine;
    }

    public void draw(String file, Chart chart) throws IOException {
        pages.draw(file, chart);
    }

    boolean checksHeld() {
        return checksHeld;
    }

    /** Sums up what has been asked of JMH. */
    String plan() {
        List<Job.Pace> paces = planned.stream().map(call -> call.job.pace()).toList();
        int forks = paces.stream().mapToInt(Job.Pace::forks).sum();
        int millis = paces.stream()
                .mapToInt(pace -> pace.forks() * (pace.warmUp() + pace.measurement()))
                .sum();
        return "JMH would start %d JVMs and spend %d s in their iterations."
                .formatted(settings.forks * forks, settings.forks * settings.scaled(millis) / 1000);
    }

    /** Writes what has been used since the last call: JMH's results as its JSON, and the other figures as CSV. */
    void saveResults(String stem) throws IOException {
        if (!unsavedResults.isEmpty()) {
            ResultFormatFactory.getInstance(
                            ResultFormatType.JSON, pages.file(stem + ".json").toString())
                    .writeOut(unsavedResults);
        }
        if (!unsavedFigures.isEmpty()) {
            Files.write(pages.file(stem + ".csv"), unsavedFigures);
        }
        unsavedResults.clear();
        unsavedFigures.clear();
    }

    /** Empty in a dry run. In a smoke run, the first result of a class on a JVM stands for all the others. */
    private Optional<RunResult> result(Job job, String method) {
        if (!job.has(method)) {
            throw new IllegalArgumentException("There is no " + job.describe(method));
        }
        Call call = new Call(job, method);
        Object key = settings.smoke ? List.of(job.benchmark(), job.jvm()) : call;
        if (planned.add(call) && !measured.containsKey(key)) {
            System.out.println(job.describe(method));
            try {
                measured.put(key, settings.dryRun ? null : new Jmh(settings, machine).run(job, method));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Optional<RunResult> result = Optional.ofNullable(measured.get(key));
        result.ifPresent(unsavedResults::add);
        return result;
    }
}
