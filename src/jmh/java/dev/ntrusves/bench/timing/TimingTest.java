package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Part;
import dev.ntrusves.bench.report.Report;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The command that runs {@link Dudect} on each JDK and kind of kernel, and writes |t| into docs/security.md. */
public final class TimingTest {
    private static final double THRESHOLD = 4.5;
    private static final List<Jvm> JVMS =
            List.of(Jvm.JDK_17, Jvm.JDK_17.withVectorApi(), Jvm.JDK_25, Jvm.JDK_25.withVectorApi());

    private TimingTest() {}

    public static void main(String[] args) throws Exception {
        List<Part> parts = Stream.of(Experiments.Group.values())
                .map(group ->
                        new Part(group.name().toLowerCase(Locale.ROOT), "docs/security.md", lab -> table(lab, group)))
                .toList();
        new Report(TimingTest.class, List.of(Jvm.JDK_17, Jvm.JDK_25), parts).main(args);
    }

    private static String table(Lab lab, Experiments.Group group) throws Exception {
        List<List<String>> rows = new ArrayList<>();
        for (Experiment<?> experiment : Experiments.of(group)) {
            experiment.pairs().forEach(pair -> rows.add(new ArrayList<>(List.of(experiment.name(), pair.name()))));
        }
        boolean mustLeak = group == Experiments.Group.CONTROLS;
        for (Jvm jvm : JVMS) {
            double[] t =
                    lab.figures("|t| of each row", rows.size(), jvm, Dudect.class, group, lab.scaled(Dudect.SAMPLES));
            for (int row = 0; row < t.length; row++) {
                String figure = String.format(Locale.ROOT, "%.1f", t[row]);
                boolean asItShouldBe = (t[row] >= THRESHOLD) == mustLeak;
                lab.check(asItShouldBe);
                rows.get(row).add(asItShouldBe ? figure : "**" + figure + (mustLeak ? ", not found**" : ", a leak**"));
            }
        }
        Table table = new Table("operation", "classes", "JDK 17", "17, Vector API", "JDK 25", "25, Vector API");
        rows.forEach(table::row);
        return table.toString();
    }
}
