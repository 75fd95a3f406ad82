package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.SvesBenchmark;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.textbook.ByteConvolution;
import dev.ntrusves.bench.textbook.TextbookBenchmark;
import dev.ntrusves.bench.textbook.TextbookTrial;
import dev.ntrusves.spec.Multiplication;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Bailey, Coffin, Elbirt, Silverman and Woodbury: NTRU in constrained devices. */
final class Bailey {
    private static final int MESSAGES = 500_000;

    /** Longer than for other steps, because the JIT first compiles the key generation of the set-up. */
    private static final Job.Pace TEXTBOOK = new Job.Pace(1, 3000, 300);

    /** Table 2: a Palm Vx in C, and with the packed convolution in assembly. */
    private static final List<Published<ByteConvolution>> TABLE_2 = List.of(
            new Published<>(ByteConvolution.PLAIN, 1130, 47, 89), new Published<>(ByteConvolution.PACKED, 630, 33, 60));

    private static final List<String> DEVICE_SETS = List.of("ees251ep6", "ees1499ep1", "ntruhps2048677");

    private Bailey() {}

    static String textbook(Lab lab) throws Exception {
        Table table = new Table("convolution", "one product", "key pair", "encrypt", "decrypt");
        List<Score> roundTrips = new ArrayList<>();
        for (Published<ByteConvolution> paper : TABLE_2) {
            Job job = Job.of(TextbookBenchmark.class, TEXTBOOK).with("convolution", paper.subject());
            List<Score> times = Jobs.timeCore(lab, job);
            table.row(paper.subject().name().toLowerCase(Locale.ROOT), lab.time(job, "multiply"), paper.beside(times));
            roundTrips.add(Published.roundTrip(times));
        }
        Claim packing = Claim.saves("Packing saves about 30% of the time, or more", 30, "a round trip");
        packing.add(roundTrips.get(1).savingOn(roundTrips.get(0)));
        int messages = lab.scaled(MESSAGES);
        Claim reliable = new Claim(
                "Decryption fails with \"a very low probability\", which we take to mean that no test sees a failure",
                lost -> lost == 0,
                "%s of " + Figures.whole(messages) + " messages were lost",
                Figures::whole);
        reliable.add(
                lab.figure("messages lost by the textbook scheme", () -> (double) TextbookTrial.failures(messages)));
        return Claim.section(List.of(table), packing, reliable);
    }

    /** What a constrained device can mean for a JVM: a small heap, stack and image, and no optimising compiler. */
    static String devices(Lab lab) throws Exception {
        Table memory = new Table("set", "least `-Xmx`, MB", "heap retained, KB", "least `-Xss`, KB");
        double[] empty = needs(lab, List.of());
        memory.row("none: an empty program", Figures.whole(empty[0]), 0, Figures.whole(empty[2]));
        double heap = 0;
        for (String set : DEVICE_SETS) {
            double[] needs = needs(lab, List.of(set));
            memory.row(set, Figures.whole(needs[0]), Figures.whole(needs[1] - empty[1]), Figures.whole(needs[2]));
            heap = Math.max(heap, needs[0]);
        }
        double image = lab.figure("megabytes of a linked image", () -> {
            try (Device device = new Device(lab.machine(), DEVICE_SETS)) {
                return device.imageMegabytes();
            }
        });

        Job job = Jobs.sves(DEVICE_SETS.get(0), Multiplication.CONSTANT_TIME, SvesBenchmark.ANY_LENGTH);
        Table speed = new Table(DEVICE_SETS.get(0), "key pair", "encrypt", "decrypt")
                .row(
                        "C1 only",
                        Jobs.timeCore(
                                lab,
                                job.on(Jvm.JDK_25.with("-XX:TieredStopAtLevel=1"))
                                        .at(Jobs.STEP)))
                .row("both compilers", Jobs.timeCore(lab, job));
        return Claim.section(List.of(memory, speed)) + """
                - NTRU suits constrained devices. **Holds** for any that can run a JVM: the provider works in a heap \
                of %s MB, and in a `jlink` image of %s MB that has only `java.base` beside it.
                """.formatted(Figures.whole(heap), Figures.whole(image));
    }

    private static double[] needs(Lab lab, List<String> sets) throws Exception {
        return lab.figures("least heap in MB, live heap in KB and least stack in KB of " + sets, 3, () -> {
            try (Device device = new Device(lab.machine(), sets)) {
                return new double[] {device.leastHeapMegabytes(), device.liveKilobytes(), device.leastStackKilobytes()};
            }
        });
    }
}
