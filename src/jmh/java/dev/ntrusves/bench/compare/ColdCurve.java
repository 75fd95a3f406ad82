package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.compare.Contenders.DEFAULT_KEM;
import static dev.ntrusves.bench.compare.Contenders.TWINS_743;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The time of a new JVM's first round trips. The programs take turns, so that all meet the same noise. */
final class ColdCurve {
    private static final List<Integer> COUNTS = List.of(1, 1000, 10_000, 100_000);
    private static final int STARTS = 7;

    /** Only so many of the starts go on to the last count. */
    private static final int LONG_STARTS = 3;

    private static final String FIRST_CALL =
            "In a new JVM, loading the library, making a key pair, and encrypting and decrypting once take\n";

    private record Program(String label, String set, Jvm jvm) {}

    /** A peer, and the programs of ours that are compared with it. The first of those has no flags. */
    private record Race(Program peer, List<Program> ours) {
        List<Program> programs() {
            return Stream.concat(Stream.of(peer), ours.stream()).toList();
        }
    }

    private static final List<Race> RACES = List.of(
            new Race(
                    new Program("the JDK's ML-KEM-768", "ML-KEM-768", Jvm.JDK_25),
                    List.of(
                            new Program(DEFAULT_KEM, DEFAULT_KEM, Jvm.JDK_25),
                            new Program(DEFAULT_KEM + ", Vector API", DEFAULT_KEM, Jvm.JDK_25.withVectorApi()))),
            new Race(
                    new Program("net.sf.ntru " + TWINS_743.theirs(), TWINS_743.theirs(), Jvm.JDK_25),
                    List.of(new Program(TWINS_743.ours(), TWINS_743.ours(), Jvm.JDK_25))));

    /** Kept so that the README and the table show the same measurements. */
    private final Map<Race, Map<Program, List<DescriptiveStatistics>>> measured = new HashMap<>();

    /** Returns the table's first column as a sentence. */
    String firstCall(Lab lab) throws Exception {
        StringJoiner text = new StringJoiner(",\nand ", FIRST_CALL, ".");
        for (Race race : RACES) {
            Map<Program, List<DescriptiveStatistics>> millis = millis(lab, race);
            Program ours = race.ours.get(0);
            text.add("%s ms with %s, against %s ms with %s"
                    .formatted(
                            Figures.whole(median(millis.get(ours).get(0))),
                            ours.label,
                            Figures.whole(median(millis.get(race.peer).get(0))),
                            race.peer.label));
        }
        return text.toString();
    }

    String write(Lab lab) throws Exception {
        Table table =
                new Table("round trips", COUNTS.stream().map(Figures::whole).toList());
        for (Race race : RACES) {
            Map<Program, List<DescriptiveStatistics>> millis = millis(lab, race);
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

    private Map<Program, List<DescriptiveStatistics>> millis(Lab lab, Race race) throws Exception {
        if (!measured.containsKey(race)) {
            measured.put(race, measure(lab, race.programs()));
        }
        return measured.get(race);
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
