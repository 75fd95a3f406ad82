package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.LongMessageBenchmark;
import dev.ntrusves.bench.StreamBenchmark;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What an application pays besides NTRU's time for a short message. */
final class Costs {
    /** By default a full collection leaves some garbage in place, which would count as the keys'. */
    private static final Jvm EXACT_HEAP = Jvm.JDK_25.with("-XX:MarkSweepDeadRatio=0");

    /** On two cores, two busy threads leave the compiler no core of its own. */
    private static final Job.Pace TWO_THREADS = new Job.Pace(1, 4000, 600);

    private static final Job.Pace WARMED_IN_SETUP = new Job.Pace(1, 800, 600);

    private static final Job.Pace STREAMS = new Job.Pace(1, 2000, 1000);

    private Costs() {}

    static String composite(Lab lab) {
        Contenders all = new Contenders(lab);
        Table table = new Table("scheme", "key pair", "encapsulate", "decapsulate");
        times(table, all.x25519());
        for (String set : List.of(Contenders.DEFAULT_KEM, "ntruhps2048677x25519", "ntruhps4096821x25519")) {
            times(table, all.ours(set));
        }
        return table.toString();
    }

    private static void times(Table table, Contender contender) {
        table.row(
                contender.label(),
                Races.cells(operation -> contender.time(operation).toString()));
    }

    static String longMessages(Lab lab) {
        Table table = new Table("message", "encrypt", "decrypt");
        for (int kilobytes : List.of(1, 64 << 10)) {
            Job job = Job.of(LongMessageBenchmark.class, WARMED_IN_SETUP).with("messageBytes", kilobytes << 10);
            Job ours = job.with("algorithm", LongMessageBenchmark.WITH_NTRU);
            Job aes = job.with("algorithm", LongMessageBenchmark.AES_ALONE);
            table.row(
                    kilobytes < 1024 ? kilobytes + " KB" : (kilobytes >> 10) + " MB",
                    Races.cell(lab.time(ours, Operation.ENCRYPT), lab.time(aes, Operation.ENCRYPT)),
                    Races.cell(lab.time(ours, Operation.DECRYPT), lab.time(aes, Operation.DECRYPT)));
        }
        return table.toString();
    }

    /** In MB a second. */
    static String streams(Lab lab) {
        Job job = Job.of(StreamBenchmark.class, STREAMS).with("armored", false);
        Job kilobytes = job.with("pieceBytes", 1 << 10);
        Table table = new Table("size of each write or read", "encrypt, MB/s", "decrypt, MB/s");
        table.row("1 byte", rates(lab, job.with("pieceBytes", 1)));
        table.row("1 KB", rates(lab, kilobytes));
        table.row("1 KB, armored", rates(lab, kilobytes.with("armored", true)));
        table.row("1 KB, JDK 17", rates(lab, kilobytes.on(Jvm.JDK_17)));
        return table.toString();
    }

    private static List<String> rates(Lab lab, Job job) {
        return Stream.of(Operation.ENCRYPT, Operation.DECRYPT)
                .map(operation -> Figures.number(
                        StreamBenchmark.STREAM_BYTES / lab.time(job, operation).mean()))
                .toList();
    }

    static String resources(Lab lab) throws Exception {
        Table table = new Table(
                "set",
                "allocated to encrypt",
                "allocated to decrypt",
                "held by a new public key",
                "held by a used public key",
                "held by a used private key",
                "two threads against one");
        for (String set : List.of(Contenders.DEFAULT_KEM, Contenders.DEFAULT_SVES)) {
            Job job = Contenders.job(set);
            double[] held = lab.figures("bytes held by keys of " + set, 3, EXACT_HEAP, HeldBytes.class, set);
            Score together = lab.time(job.inThreads(2).at(TWO_THREADS), Operation.DECRYPT);
            table.row(
                    set,
                    Figures.number(lab.allocation(job, Operation.ENCRYPT)),
                    Figures.number(lab.allocation(job, Operation.DECRYPT)),
                    DoubleStream.of(held).mapToObj(Figures::number).toList(),
                    Figures.lead(2 * together.leadOver(lab.time(job, Operation.DECRYPT))));
        }
        return table.toString();
    }
}
