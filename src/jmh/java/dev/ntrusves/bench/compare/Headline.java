package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.compare.Contenders.DEFAULT_KEM;
import static dev.ntrusves.bench.compare.Contenders.TWINS_743;

import dev.ntrusves.bench.JcaKemBenchmark.Source;
import dev.ntrusves.bench.report.Chart;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;
import java.util.List;

/** The README's table and chart. In a whole run they add no measurement to those of the other parts. */
final class Headline {
    private static final String CHART = "docs/charts/lead.svg";
    private static final String REUSED = "warm, key reused, default random source";
    private static final String ONCE = "warm, key used once, default random source";

    private Headline() {}

    static String write(Lab lab, ColdCurve cold) throws Exception {
        Contenders all = new Contenders(lab);
        Table table = new Table("ours", "conditions", "against", "key pair", "encrypt", "decrypt");
        kemRows(table, all);
        svesRows(table, all);
        draw(lab, all);
        return String.join(
                "\n\n",
                table.toString().strip(),
                cold.firstCall(lab),
                "![How many times as fast as the fastest other Java NTRU, by set and operation](" + CHART + ")");
    }

    private static void kemRows(Table table, Contenders all) {
        String kem = "KEM " + DEFAULT_KEM;
        Contender ours = all.ours(DEFAULT_KEM);
        Contender bouncyCastle = all.bouncyCastle(DEFAULT_KEM);
        String passed = "warm, key reused, you pass `new SecureRandom()`";
        table.row(kem, REUSED, bouncyCastle.label(), cells(ours, bouncyCastle));
        table.row(kem, passed, bouncyCastle.label(), cells(all.ours(DEFAULT_KEM, Source.PLATFORM), bouncyCastle));
        table.row(kem, ONCE, bouncyCastle.label(), cells(ours.usedOnce(), bouncyCastle.usedOnce()));

        Contender mlKem = all.mlKem();
        table.row(kem, REUSED, mlKem.label(), cells(ours, mlKem));
        table.row(kem, ONCE, mlKem.label(), cells(ours.usedOnce(), mlKem.usedOnce()));

        Contender vector = all.oursWithVectorApi(DEFAULT_KEM);
        Contender c = all.avx2(DEFAULT_KEM);
        table.row(kem + ", Vector API", REUSED, c.label(), cells(vector, c));
        table.row(kem + ", Vector API", ONCE, c.label(), cells(vector.usedOnce(), c));
    }

    private static void svesRows(Table table, Contenders all) {
        String sves = "SVES " + TWINS_743.ours();
        Contender ours = all.ours(TWINS_743.ours());
        String peers = "the faster of net.sf.ntru 1.2 and Bouncy Castle 1.81";
        table.row(sves, REUSED, peers, cells(ours, all.fasterSvesPeer(TWINS_743.theirs())));
        Contender netSfNtru = all.netSfNtru(TWINS_743.theirs());
        table.row(sves, ONCE, "net.sf.ntru 1.2", cells(ours.usedOnce(), netSfNtru.usedOnce()));
    }

    private static void draw(Lab lab, Contenders all) throws IOException {
        Chart chart =
                new Chart("Against the fastest other Java NTRU", "JDK 25, " + REUSED, "times as fast").logarithmic();
        Contenders.KEM_SETS.forEach(set -> bars(chart, all.ours(set), all.bouncyCastle(set)));
        Contenders.SVES_SETS.forEach(twins -> bars(chart, all.ours(twins.ours()), all.fasterSvesPeer(twins.theirs())));
        lab.draw(CHART, chart);
    }

    private static List<String> cells(Contender ours, Contender peer) {
        return Races.cells(operation -> {
            Score time = ours.time(operation);
            return time.against(peer.time(operation)) + " (" + Figures.number(time.mean()) + " µs)";
        });
    }

    private static void bars(Chart chart, Contender ours, Contender peer) {
        for (Operation operation : Operation.CORE) {
            chart.add(operation.label(), ours.label(), ours.time(operation).leadOver(peer.time(operation)));
        }
    }
}
