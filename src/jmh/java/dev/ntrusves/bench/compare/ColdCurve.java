package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The time of a new JVM's first round trips. The programs take turns, so that all meet the same noise. */
final class ColdCurve {
    private static final List<Integer> COUNTS = List.of(1, 1000, 10_000, 100_000);
    private static final int STARTS = 7;

    /** Only so many of the starts go on to the last count. */
    private static final int LONG_STARTS = 3;

    private record Program(String label, String set, Jvm jvm) {}

    /** A peer, and the set of ours that is compared with it. */
    private record Race(Program peer, String set) {
        List<Program> programs() {
            return List.of(
                    peer,
                    new Program(set, set, Jvm.JDK_25),
                    new Program(set + ", Vector API", set, Jvm.JDK_25.withVectorApi()));
        }
    }

    private static final List<Race> RACES = List.of(
            new Race(new Program("net.sf.ntru APR2011_743_FAST", "APR2011_743_FAST", Jvm.JDK_25), "ees743ep1"),
            new Race(new Program("the JDK's ML-KEM-768", "ML-KEM-768", Jvm.JDK_25), Contenders.DEFAULT_KEM));

    private ColdCurve() {}

    static String write(Lab lab) throws Exception {
        Table table =
                new Table("round trips", COUNTS.stream().map(Figures::whole).toList());
        for (Race race : RACES) {
            Map<Program, List<DescriptiveStatistics>> millis = measure(lab, race.programs());
            millis.forEach((program, times) -> {
                List<String> cells = new ArrayList<>();
                for (int i = 0; i < COUNTS.size(); i++) {
                    double lead = median(millis.get(race.peer).get(i)) / median(times.get(i));
                    cells.add((program == race.peer ? "" : "**" + Figures.lead(lead) + "**<br>") + cell(times.get(i)));
                }
                table.row(program.label, cells);
            });
        }
        return table.toString();
    }

    private static Map<Program, List<DescriptiveStatistics>> measure(Lab lab, List<Program> programs) throws Exception {
        Map<Program, List<DescriptiveStatistics>> millis = new LinkedHashMap<>();
        programs.forEach(each -> millis.put(
                each, COUNTS.stream().map(count -> new DescriptiveStatistics()).toList()));
        for (int start = 0; start < lab.scaled(STARTS); start++) {
            int counts = COUNTS.size() - (start < lab.scaled(LONG_STARTS) ? 0 : 1);
            for (Program program : programs) {
                List<Object> arguments = new ArrayList<>(List.of(program.set));
                COUNTS.stream().limit(counts).forEach(count -> arguments.add(Math.min(count, lab.scaled(count))));
                double[] times = lab.figures(
                        "milliseconds of " + arguments, counts, program.jvm, ColdStart.class, arguments.toArray());
                for (int i = 0; i < counts; i++) {
                    millis.get(program).get(i).addValue(times[i]);
                }
            }
        }
        return millis;
    }

    private static double median(DescriptiveStatistics times) {
        return times.getPercentile(50);
    }

    private static String cell(DescriptiveStatistics times) {
        return "%s (%s–%s)"
                .formatted(Figures.whole(median(times)), Figures.whole(times.getMin()), Figures.whole(times.getMax()));
    }
}
