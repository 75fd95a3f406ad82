package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Machine;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The timing test: runs {@link Dudect} in one JVM for each JDK and kind of kernel, and tabulates |t|. */
public final class TimingPart implements Part {
    private static final double THRESHOLD = 4.5;
    private static final String VECTOR_API = "--add-modules=jdk.incubator.vector";
    private static final List<Jvm> JVMS =
            List.of(Jvm.JDK_17, Jvm.JDK_17.with(VECTOR_API), Jvm.JDK_25, Jvm.JDK_25.with(VECTOR_API));

    private final Map<Jvm, Map<String, Double>> measured = new HashMap<>();

    @Override
    public String name() {
        return "timing";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table("operation", "classes", "JDK 17", "17, Vector API", "JDK 25", "25, Vector API");
        for (Experiment<?> experiment : Experiments.all()) {
            addRows(experiment, lab, table);
        }
        lab.publish("docs/security.md", "timing", table.markdown());
    }

    private <T> void addRows(Experiment<T> experiment, Lab lab, Table table) throws Exception {
        for (Experiment.Pair<T> pair : experiment.pairs()) {
            List<String> cells = new ArrayList<>(List.of(experiment.name(), pair.name()));
            String label = experiment.label(pair);
            for (Jvm jvm : JVMS) {
                double t = lab.figure(
                        "|t| of " + label + ", " + jvm, () -> results(lab, jvm).get(label));
                String figure = String.format(Locale.ROOT, "%.1f", t);
                boolean asItShouldBe = (t >= THRESHOLD) == experiment.isControl();
                cells.add(asItShouldBe ? figure : "**" + figure + (experiment.isControl() ? " missed**" : " leak**"));
            }
            table.row(cells);
        }
    }

    private Map<String, Double> results(Lab lab, Jvm jvm) throws IOException, InterruptedException {
        if (!measured.containsKey(jvm)) {
            int divisor = switch (lab.effort()) {
                case FULL -> 1;
                case QUICK -> 10;
                case SMOKE -> 2000;
            };
            List<String> command = lab.java(jvm);
            command.addAll(List.of("-cp", System.getProperty("java.class.path"), Dudect.class.getName(), "" + divisor));
            Map<String, Double> results = new HashMap<>();
            Machine.execute(command)
                    .lines()
                    .map(line -> line.split("\t"))
                    .forEach(fields -> results.put(fields[1], Double.valueOf(fields[0])));
            measured.put(jvm, results);
        }
        return measured.get(jvm);
    }
}
