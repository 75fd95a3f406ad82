package dev.ntrusves.bench.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One run of the command: its settings, and the results of the parts that it has been through. */
public final class Session {
    private static final Path RESULTS = Path.of("target", "benchmark-results");

    final Machine machine;
    final Effort effort;
    final Purpose purpose;
    private final Map<String, Results> finished = new HashMap<>();

    public Session(Machine machine, Effort effort, Purpose purpose) {
        this.machine = machine;
        this.effort = effort;
        this.purpose = purpose;
    }

    /** Files change only once the whole part has succeeded. */
    public void run(Part part) throws Exception {
        System.out.println("== " + part.name());
        long start = System.nanoTime();
        Results results = purpose == Purpose.REDRAW ? stored(part) : new Results();
        Lab lab = new Lab(this, purpose, results);
        part.run(lab);
        if (purpose.measures()) {
            results.describe(lab.describeConditions());
        }
        if (purpose == Purpose.MEASURE) {
            results.write(file(part));
        }
        lab.finish();
        finished.put(part.name(), results);
        System.out.printf(
                "== %s took %.0f s (JMH iterations when measuring: %.0f s)%n",
                part.name(), (System.nanoTime() - start) / 1e9, lab.plannedSeconds());
    }

    Results stored(Part part) throws IOException {
        return finished.containsKey(part.name()) ? finished.get(part.name()) : Results.read(file(part));
    }

    private static Path file(Part part) {
        return RESULTS.resolve(part.name() + ".tsv");
    }
}
