package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.ratio;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.BarChart;
import dev.ntrusves.bench.report.Scale;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;
import java.util.stream.Stream;

/** The README's table and the charts. It measures nothing: the figures are those of the three parts before it. */
final class HeadlinePart implements Part {
    private static final String LEAD_CHART = "docs/charts/lead.svg";
    private static final String SET = Comparison.DEFAULT_KEM;

    private interface Cell {
        String of(Task task) throws Exception;
    }

    @Override
    public String name() {
        return "headline";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Lab kem = lab.resultsOf(new KemPart());
        Lab sves = lab.resultsOf(new SvesPart());
        Lab vector = lab.resultsOf(new NativePart());
        String picture = "![How many times as fast as the fastest Java peer, by set and operation](" + LEAD_CHART + ")";
        lab.publish("README.md", "headline", table(kem, sves, vector).markdown() + "\n" + picture);
        lab.draw(LEAD_CHART, leads(kem, sves));
        lab.draw("docs/charts/default-kem.svg", times(kem, vector));
    }

    private static Table table(Lab kem, Lab sves, Lab vector) throws Exception {
        Race race = Race.of(kem, SET);
        Heat.Scores mlKem = KemPart.mlKem(kem);
        Table table = new Table("ours, on JDK 25", "times as fast as", "key pair", "encrypt", "decrypt");
        row(table, "KEM, " + SET, Peer.BC_KEM.label(), task -> cell(race.lead(task), race.micros(task)));
        row(table, "the same", "the JDK's ML-KEM-768", task -> ratio(mlKem.best(task) / race.micros(task)));
        row(table, "the same, with the Vector API", "the submitters' AVX2 C", task -> {
            double micros = NativePart.ours(vector, SET, task);
            return cell(NativePart.c(vector, SET, task) / micros, micros);
        });
        String peers = "the faster of " + Peer.NET_SF_NTRU.label() + " and " + Peer.BC_ENGINE.label();
        row(table, "SVES, geometric mean of four sets", peers, task -> ratio(SvesPart.meanLead(sves, task)));
        return table;
    }

    private static void row(Table table, String ours, String peer, Cell cell) throws Exception {
        table.row(ours, peer, cell.of(Task.GENERATE), cell.of(Task.ENCRYPT), cell.of(Task.DECRYPT));
    }

    private static String cell(double lead, double micros) {
        return ratio(lead) + " (" + number(micros) + " µs)";
    }

    private static BarChart leads(Lab kem, Lab sves) throws IOException {
        BarChart chart = new BarChart(
                "Lead over the fastest other Java NTRU (JDK 25, no flags)",
                "times as fast (logarithmic)",
                Scale.LOGARITHMIC);
        for (String set :
                Stream.concat(KemPart.SETS.stream(), SvesPart.SETS.stream()).toList()) {
            Race race = Race.of(Contestant.isKem(set) ? kem : sves, set);
            chart.bar(set, "key pair", race.lead(Task.GENERATE))
                    .bar(set, "encapsulate or encrypt", race.lead(Task.ENCRYPT))
                    .bar(set, "decapsulate or decrypt", race.lead(Task.DECRYPT));
        }
        return chart;
    }

    private static BarChart times(Lab kem, Lab vector) throws Exception {
        BarChart chart = new BarChart(
                SET + " beside its peers (JDK 25)", "microseconds (logarithmic; shorter is faster)", Scale.LOGARITHMIC);
        Race race = Race.of(kem, SET);
        for (Task task : Task.CORE) {
            String group = Comparison.label(SET, task);
            chart.bar(group, "ours", race.micros(task))
                    .bar(group, "ours with the Vector API", NativePart.ours(vector, SET, task))
                    .bar(group, Peer.BC_KEM.label(), race.peers().get(0).best(task))
                    .bar(group, "ML-KEM-768", KemPart.mlKem(kem).best(task));
            double c = NativePart.c(vector, SET, task);
            if (!Double.isNaN(c)) {
                chart.bar(group, "AVX2 C", c);
            }
        }
        return chart;
    }
}
