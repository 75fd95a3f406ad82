package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.compare.Contenders.DEFAULT_KEM;
import static dev.ntrusves.bench.compare.Contenders.DEFAULT_SVES;
import static dev.ntrusves.bench.compare.Contenders.TWINS_743;

import dev.ntrusves.bench.JcaKemBenchmark.Source;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import java.util.List;
import java.util.function.Function;

/** The tables in which each row sets us against a peer. */
final class Races {
    private Races() {}

    static String kem(Lab lab) {
        Contenders all = new Contenders(lab);
        Table table = new Table("ours", "against", "key pair", "encapsulate", "decapsulate");
        for (String set : Contenders.KEM_SETS) {
            race(table, all.ours(set), all.bouncyCastle(set));
        }
        Contender ours = all.ours(DEFAULT_KEM);
        Contender bouncyCastle = all.bouncyCastle(DEFAULT_KEM);
        race(table, ours.usedOnce(), bouncyCastle.usedOnce());
        race(table, all.ours(DEFAULT_KEM, Source.PLATFORM), bouncyCastle);
        race(table, all.ours(DEFAULT_KEM, Source.DRBG), bouncyCastle);
        race(table, ours, all.mlKem());
        race(table, ours.usedOnce(), all.mlKem().usedOnce());
        for (String set : List.of(DEFAULT_KEM, "ntruhrss701")) {
            Contender c = all.avx2(set);
            race(table, all.oursWithVectorApi(set), c);
            race(table, all.oursWithVectorApi(set).usedOnce(), c);
        }
        race(table, all.oursOnJdk17(DEFAULT_KEM), new Contender("ours on JDK 25", ours.times()));
        return table.toString();
    }

    static String sves(Lab lab) {
        Contenders all = new Contenders(lab);
        Table table = new Table("ours", "against", "key pair", "encrypt", "decrypt");
        for (Contenders.Twins twins : Contenders.SVES_SETS) {
            race(table, all.ours(twins.ours()), all.fasterSvesPeer(twins.theirs()));
        }
        race(
                table,
                all.ours(TWINS_743.ours()).usedOnce(),
                all.netSfNtru(TWINS_743.theirs()).usedOnce());
        Contender ours = all.ours(DEFAULT_SVES);
        Contender nearest = all.fasterSvesPeer(TWINS_743.theirs());
        race(table, ours, nearest);
        race(table, all.oursWithVectorApi(DEFAULT_SVES), nearest);
        race(table, all.oursOnJdk17(DEFAULT_SVES), new Contender("ours on JDK 25", ours.times()));
        return table.toString();
    }

    static List<String> cells(Function<Operation, String> cell) {
        return Operation.CORE.stream().map(cell).toList();
    }

    private static void race(Table table, Contender ours, Contender peer) {
        table.row(ours.label(), peer.label(), cells(operation -> cell(ours.time(operation), peer.time(operation))));
    }

    static String cell(Score ours, Score peer) {
        return "**" + ours.against(peer) + "**<br>" + ours + " / " + peer;
    }
}
