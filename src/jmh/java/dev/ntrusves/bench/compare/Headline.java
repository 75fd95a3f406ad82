package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.compare.Contenders.DEFAULT_KEM;

import dev.ntrusves.bench.JcaKemBenchmark.Source;
import dev.ntrusves.bench.report.Chart;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;

/** The README's table and chart. In a whole run they add no measurement to those of {@link Races}. */
final class Headline {
    private static final String CHART = "docs/charts/lead.svg";

    private Headline() {}

    static String write(Lab lab) throws IOException {
        Contenders all = new Contenders(lab);
        String kem = "KEM " + DEFAULT_KEM;
        String sves = "SVES, geometric mean of four sets";
        String svesPeers = "the faster of net.sf.ntru 1.2 and Bouncy Castle 1.81";
        Contender bouncyCastle = all.bouncyCastle(DEFAULT_KEM);
        Table table = new Table("ours", "against", "key pair", "encrypt", "decrypt");
        row(table, kem, all.ours(DEFAULT_KEM), bouncyCastle);
        row(
                table,
                kem + " with the caller's `new SecureRandom()`",
                all.ours(DEFAULT_KEM, Source.PLATFORM),
                bouncyCastle);
        row(table, kem, all.ours(DEFAULT_KEM), all.mlKem());
        row(table, kem + " with the Vector API", all.oursWithVectorApi(DEFAULT_KEM), all.avx2(DEFAULT_KEM));
        table.row(sves, svesPeers, Races.cells(operation -> Figures.lead(all.meanSvesLead(all::ours, operation))));

        Chart chart = new Chart("Lead over the fastest other Java NTRU (JDK 25, warm, key reused)", "", "times as fast")
                .logarithmic();
        Contenders.KEM_SETS.forEach(set -> bars(chart, all.ours(set), all.bouncyCastle(set)));
        Contenders.SVES_SETS.forEach(twins -> bars(chart, all.ours(twins.ours()), all.fasterSvesPeer(twins.theirs())));
        lab.draw(CHART, chart);
        return table + "\n![How many times as fast as the fastest Java peer, by set and operation](" + CHART + ")";
    }

    private static void row(Table table, String label, Contender ours, Contender peer) {
        table.row(label, peer.label(), Races.cells(operation -> {
            Score time = ours.time(operation);
            return time.against(peer.time(operation)) + " (" + Figures.number(time.mean()) + " µs)";
        }));
    }

    private static void bars(Chart chart, Contender ours, Contender peer) {
        for (Operation operation : Operation.CORE) {
            chart.add(operation.label(), ours.label(), ours.time(operation).leadOver(peer.time(operation)));
        }
    }
}
