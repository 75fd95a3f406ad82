package dev.ntrusves.bench.papers;

import static dev.ntrusves.spec.Multiplication.BAILEY;
import static dev.ntrusves.spec.Multiplication.CONSTANT_TIME;

import dev.ntrusves.bench.report.Chart;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Nandanavanam, Upasana and Nandanavanam: NTRU and RSA for the Internet of Things. */
final class Nandanavanam {
    static final int STRENGTH_MESSAGE_BYTES = 32;
    private static final int FORMS_MESSAGE_BYTES = 20;

    /** For each N the simple set, then that of product form. */
    private static final List<Published<String>> TABLE_IV = List.of(
            new Published<>("x-251-simple", 3.68, 0.20, 0.28),
            new Published<>("x-251-product", 1.81, 0.09, 0.10),
            new Published<>("ees401ep1", 5.64, 0.27, 0.49),
            new Published<>("ees401ep2", 2.68, 0.08, 0.10),
            new Published<>("x-439-simple", 5.96, 0.32, 0.58),
            new Published<>("x-439-product", 3.26, 0.14, 0.13),
            new Published<>("x-743-simple", 14.46, 0.34, 0.96),
            new Published<>("ees743ep1", 8.36, 0.16, 0.20),
            new Published<>("ees1087ep2", 29.55, 0.45, 1.47),
            new Published<>("x-1087-product", 13.26, 0.21, 0.25),
            new Published<>("ees1171ep1", 32.59, 0.43, 1.51),
            new Published<>("x-1171-product", 15.99, 0.20, 0.25),
            new Published<>("ees1499ep1", 51.05, 0.43, 1.94),
            new Published<>("x-1499-product", 26.04, 0.28, 0.37));

    /** By strength. */
    private static final Map<Integer, Published<Integer>> TABLE_VI_RSA = new TreeMap<>(Map.of(
            112, new Published<>(2048, 629.96, 0.38, 11.48),
            128, new Published<>(3072, 2195.55, 0.67, 27.39),
            160, new Published<>(4096, 11_071.32, 0.96, 61.47),
            192, new Published<>(7680, 146_691.5, 3.22, 400.5),
            256, new Published<>(15_360, 1_129_128.0, 11.45, 2827.29)));

    /** The paper has no set for 160 bits. */
    private static final Map<Integer, Published<String>> TABLE_VI_NTRU = Map.of(
            112, new Published<>("ees401ep2", 3.18, 0.09, 0.1),
            128, new Published<>("ees443ep1", 3.52, 0.08, 0.11),
            192, new Published<>("ees593ep1", 7.18, 0.12, 0.14),
            256, new Published<>("ees743ep1", 8.55, 0.16, 0.26));

    /** A larger RSA key takes from many seconds to many minutes to find. */
    private static final int LARGEST_GENERATED = 4096;

    private static final Map<String, String> SETS_BY_HASH = new TreeMap<>(Map.of(
            "SHA-256", "x-439-product",
            "SHA-512", "x-439-sha-512",
            "SHA3-256", "x-439-sha3-256",
            "SHA3-512", "x-439-sha3-512"));

    private record Form(Score generate, Score roundTrip) {}

    private Nandanavanam() {}

    static String forms(Lab lab) {
        Table table = new Table("set", "form", "key pair", "round trip");
        Claim faster = Claim.saves("Product form encrypts and decrypts faster", 0, "a round trip");
        Claim keys = Claim.saves("Product form saves at least 40% of key generation", 40, "the time");
        for (int i = 0; i < TABLE_IV.size(); i += 2) {
            Form simple = formRow(lab, table, TABLE_IV.get(i), "simple");
            Form product = formRow(lab, table, TABLE_IV.get(i + 1), "product");
            faster.add(product.roundTrip.savingOn(simple.roundTrip));
            keys.add(product.generate.savingOn(simple.generate));
        }
        return Claim.section(List.of(table), faster, keys);
    }

    private static Form formRow(Lab lab, Table table, Published<String> paper, String form) {
        Score generate = lab.time(Jobs.sves(paper.subject()), Operation.GENERATE);
        Score roundTrip = lab.time(Jobs.sves(paper.subject(), BAILEY, FORMS_MESSAGE_BYTES), Operation.ROUND_TRIP);
        table.row(
                paper.subject(),
                form,
                Published.millis(generate, paper.generate()),
                Published.millis(roundTrip, paper.encrypt() + paper.decrypt()));
        return new Form(generate, roundTrip);
    }

    /** Section IV gives a finding and no figures. */
    static String hashes(Lab lab) {
        Table table = new Table("hash", "set", "round trip");
        DescriptiveStatistics times = new DescriptiveStatistics();
        SETS_BY_HASH.forEach((hash, set) -> {
            Score time = lab.time(Jobs.sves(set, CONSTANT_TIME, FORMS_MESSAGE_BYTES), Operation.ROUND_TRIP);
            times.addValue(time.mean());
            table.row(hash, set, time);
        });
        Claim same = new Claim(
                "The hash makes no significant difference, which we take to mean 10% at most",
                spread -> spread <= 1.1, "round trips differ by a factor of up to %s", Figures::number);
        same.add(times.getMax() / times.getMin());
        return Claim.section(List.of(table), same);
    }

    static String strength(Lab lab) throws IOException {
        Table table = new Table("strength, bits", "scheme", "key pair", "encrypt", "decrypt");
        Chart chart = new Chart("NTRU and RSA by strength", "strength as the paper rates it, bits", "µs").logarithmic();
        RsaLeads leads = new RsaLeads();
        TABLE_VI_RSA.forEach((strength, paper) -> {
            Job job = Jobs.rsa(paper.subject(), STRENGTH_MESSAGE_BYTES);
            List<Score> rsa = paper.subject() <= LARGEST_GENERATED
                    ? Jobs.timeCore(lab, job)
                    : List.of(Score.NONE, lab.time(job, Operation.ENCRYPT), lab.time(job, Operation.DECRYPT));
            table.row(strength, "RSA-" + paper.subject(), paper.beside(rsa));
            Published<String> rival = TABLE_VI_NTRU.get(strength);
            if (rival != null) {
                List<Score> ntru =
                        Jobs.timeCore(lab, Jobs.sves(rival.subject(), CONSTANT_TIME, STRENGTH_MESSAGE_BYTES));
                table.row(strength, rival.subject(), rival.beside(ntru));
                leads.add(ntru, rsa);
                plot(chart, "NTRU", strength, ntru);
                plot(chart, "RSA", strength, rsa);
            }
        });
        lab.draw("docs/charts/strength.svg", chart);
        return Claim.section(List.of(table)) + leads;
    }

    /** Figures 1 to 3. */
    static String messages(Lab lab) throws IOException {
        Table table = new Table("scheme", "message, bits", "key pair", "encrypt", "decrypt");
        Chart chart = new Chart("NTRU and RSA by message size", "message, bits", "µs").logarithmic();
        RsaLeads leads = new RsaLeads();
        for (int bits : List.of(64, 512)) {
            List<Score> rsa = Jobs.timeCore(lab, Jobs.rsa(3072, bits / Byte.SIZE));
            for (String set : List.of("x-439-simple", "x-439-product")) {
                List<Score> ntru = Jobs.timeCore(lab, Jobs.sves(set, CONSTANT_TIME, bits / Byte.SIZE));
                table.row(set, bits, ntru);
                plot(chart, set, bits, ntru);
                leads.add(ntru, rsa);
            }
            table.row("RSA-3072", bits, rsa);
            plot(chart, "RSA-3072", bits, rsa);
        }
        lab.draw("docs/charts/message-size.svg", chart);
        return Claim.section(List.of(table)) + leads;
    }

    private static void plot(Chart chart, String scheme, int group, List<Score> times) {
        chart.add(scheme + " encrypt", group, times.get(1).mean());
        chart.add(scheme + " decrypt", group, times.get(2).mean());
    }
}
