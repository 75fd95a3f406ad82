package dev.ntrusves.bench.harness;

import dev.ntrusves.bench.report.Chart;
import dev.ntrusves.bench.report.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/**
 * What a {@link Part} works with. It measures each figure when first asked for it, or replays it from the stored
 * results, so that one piece of code serves for measuring, redrawing and the dry run.
 */
public final class Lab {
    private static final double DRIFT_LIMIT = 1.1;

    private final Session session;
    private final Purpose purpose;
    private final Results results;
    private final Set<Fork> forks = new LinkedHashSet<>();
    private final Set<Jvm> jvms = new LinkedHashSet<>();
    private final Set<String> borrowedConditions = new LinkedHashSet<>();
    private final Map<Page.Region, String> regions = new LinkedHashMap<>();
    private final Map<Path, Chart> charts = new LinkedHashMap<>();

    Lab(Session session, Purpose purpose, Results results) {
        this.session = session;
        this.purpose = purpose;
        this.results = results;
    }

    /** Times a fork's operations with JMH. Asking again for the same fork costs nothing. */
    public Timings time(Fork fork) throws IOException {
        if (forks.add(fork) && purpose != Purpose.REDRAW) {
            System.out.println(fork);
            if (purpose.measures()) {
                Jmh.measure(fork, tool(fork.jvm(), "java"), session.effort, results);
                warnOfDrift(fork);
            }
        }
        return new Timings(fork, this::stored);
    }

    /** A figure that JMH does not measure, stored under {@code key}. */
    public double figure(String key, Callable<Double> measurement) throws Exception {
        return figure(key, 1, measurement);
    }

    /** The median of {@code repeats} measurements, or of fewer in a short run. */
    public double figure(String key, int repeats, Callable<Double> measurement) throws Exception {
        if (purpose != Purpose.REDRAW && !results.has(key)) {
            System.out.println(key);
            List<Double> series = new ArrayList<>();
            while (purpose.measures() && series.size() < session.effort.repeats(repeats)) {
                series.add(measurement.call());
            }
            results.add(key, series);
        }
        return stored(key);
    }

    /** How long this run measures, for a part that scales its own measurements. */
    public Effort effort() {
        return session.effort;
    }

    /** The start of a command that runs {@code jvm}. Call it inside a {@link #figure} measurement only. */
    public List<String> java(Jvm jvm) throws IOException {
        List<String> command = new ArrayList<>(jvm.flags());
        command.add(0, tool(jvm, "java").toString());
        return command;
    }

    /** A program of that JDK, such as {@code jlink}. Call it inside a {@link #figure} measurement only. */
    public Path tool(Jvm jvm, String name) throws IOException {
        jvms.add(jvm);
        return session.machine.home(jvm.release()).resolve("bin").resolve(name);
    }

    /** A lab that replays another part's figures, from this run or an earlier one, for a part with none of its own. */
    public Lab resultsOf(Part other) throws IOException {
        if (purpose == Purpose.DRY_RUN) {
            return new Lab(session, Purpose.REDRAW, results);
        }
        Results stored = session.stored(other);
        borrowedConditions.add(stored.conditions());
        return new Lab(session, Purpose.REDRAW, stored);
    }

    /** Fills a marked region of a page with {@code markdown} and a line on the hardware, JDKs and flags. */
    public void publish(String page, String region, String markdown) {
        regions.put(new Page.Region(Path.of(page), region), markdown);
    }

    /** Writes a chart to an SVG file. */
    public void draw(String file, Chart chart) {
        charts.put(Path.of(file), chart);
    }

    void finish() throws IOException {
        String conditions =
                borrowedConditions.stream().reduce(Conditions::merged).orElse(results.conditions());
        for (Map.Entry<Page.Region, String> region : regions.entrySet()) {
            String text = region.getValue().strip() + "\n\n<sub>" + conditions + "</sub>";
            if (purpose != Purpose.DRY_RUN) {
                System.out.println("\n" + text + "\n");
            }
            if (purpose != Purpose.PRINT) {
                save(region.getKey().page(), Page.filled(region.getKey(), text));
            }
        }
        for (Map.Entry<Path, Chart> chart : charts.entrySet()) {
            save(chart.getKey(), chart.getValue().svg());
        }
    }

    String describeConditions() throws IOException {
        return Conditions.of(session.machine, jvms, session.effort);
    }

    double plannedSeconds() {
        return forks.stream().mapToDouble(session.effort::seconds).sum();
    }

    /** A dry run lays out its tables with ones, which are never shown. */
    private double stored(String key) {
        return session.purpose == Purpose.DRY_RUN ? 1 : results.figure(key);
    }

    private void save(Path file, String text) throws IOException {
        if (purpose.writes()) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text);
        }
    }

    private void warnOfDrift(Fork fork) {
        for (String operation : fork.operations()) {
            double drift = results.drift(Timings.microsKey(fork, operation));
            if (drift > DRIFT_LIMIT) {
                System.out.printf("  warning: %s became %.2f times as fast while it was measured%n", operation, drift);
            }
        }
    }
}
