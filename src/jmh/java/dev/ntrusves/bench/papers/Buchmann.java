package dev.ntrusves.bench.papers;

import static dev.ntrusves.spec.Multiplication.BAILEY;
import static dev.ntrusves.spec.Multiplication.CONSTANT_TIME;
import static dev.ntrusves.spec.Multiplication.HYBRID;
import static dev.ntrusves.spec.Multiplication.PATTERN;
import static dev.ntrusves.spec.Multiplication.SLIDING_WINDOW;

import dev.ntrusves.Ntru;
import dev.ntrusves.bench.MultiplicationBenchmark;
import dev.ntrusves.bench.RsaKeys;
import dev.ntrusves.bench.SvesBenchmark;
import dev.ntrusves.bench.report.Chart;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.spec.Multiplication;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Buchmann, Döring and Lindner: pattern multiplication, and NTRUSVES within the JCA. */
final class Buchmann {
    /** Milliseconds. */
    private record Products(double bailey, double window, double pattern) {}

    /** Bytes as PKCS#8 and X.509. */
    private record Sizes(int privateKey, int publicKey) {
        static Sizes of(KeyPair pair) {
            return new Sizes(
                    pair.getPrivate().getEncoded().length, pair.getPublic().getEncoded().length);
        }

        List<String> beside(Sizes published) {
            return List.of(
                    Published.bytes(privateKey, published.privateKey), Published.bytes(publicKey, published.publicKey));
        }
    }

    private record Row<T>(Sizes sizes, Published<T> times) {
        Row(T subject, int privateKey, int publicKey, double generate, double encrypt, double decrypt) {
            this(new Sizes(privateKey, publicKey), new Published<>(subject, generate, encrypt, decrypt));
        }
    }

    /** In the order of {@link Jobs#SIMPLE_SETS}. */
    private static final List<Products> TABLE_1 = List.of(
            new Products(0.10, 0.09, 0.08),
            new Products(0.19, 0.17, 0.14),
            new Products(0.24, 0.21, 0.17),
            new Products(0.37, 0.31, 0.25),
            new Products(0.52, 0.43, 0.34),
            new Products(0.89, 0.73, 0.56));

    /** The simple sets, then those of product form in the same order. */
    private static final List<Row<String>> TABLE_2 = List.of(
            new Row<>("ees251ep6", 218, 296, 16.8, 0.2, 0.2),
            new Row<>("ees347ep2", 529, 740, 26.6, 0.3, 0.4),
            new Row<>("ees397ep1", 595, 840, 34.3, 0.3, 0.5),
            new Row<>("ees491ep1", 723, 1028, 50.5, 0.5, 0.7),
            new Row<>("ees587ep1-binary", 853, 1220, 70.9, 0.6, 1.0),
            new Row<>("ees787ep1", 1118, 1620, 126.5, 1.0, 1.5),
            new Row<>("ees251ep7", 194, 548, 14.9, 0.1, 0.2),
            new Row<>("ees347ep3", 462, 740, 27.7, 0.2, 0.3),
            new Row<>("ees397ep2", 518, 840, 35.6, 0.2, 0.3),
            new Row<>("ees491ep2", 630, 1028, 53.6, 0.3, 0.5),
            new Row<>("ees587ep2", 738, 1220, 74.8, 0.5, 0.7),
            new Row<>("ees787ep2", 969, 1620, 131.7, 0.7, 1.1));

    /** RSA by its bits. The paper rates the simple set in the same place as at least as strong. */
    private static final List<Row<Integer>> TABLE_3 = List.of(
            new Row<>(1024, 634, 162, 900, 0.7, 13.2),
            new Row<>(2048, 1218, 194, 6800, 2.7, 91.7),
            new Row<>(3072, 1794, 422, 27_300, 5.9, 294.4),
            new Row<>(4096, 2374, 550, 104_100, 10.3, 682.5));

    /** The multiplications differ by a few percent of a round trip, which is about what two JVMs differ by. */
    private static final Job.Pace CLOSE_RACE = new Job.Pace(2, 2000, 500);

    private Buchmann() {}

    static String multipliers(Lab lab) throws IOException {
        Table table = new Table(
                "set",
                "Bailey",
                "sliding window",
                "pattern",
                "pattern saves on Bailey",
                "pattern saves on the window",
                "hybrid with kept tables",
                "hybrid with kept lists",
                "constant time");
        Chart chart = new Chart("One product with a binary polynomial", "", "µs");
        Claim onBailey =
                Claim.saves("Pattern multiplication is at least 20% faster than Bailey's method", 20, "a product");
        Claim onWindow =
                Claim.saves("Pattern multiplication is at least 11% faster than Lee's sliding window", 11, "a product");
        Claim hybrid = Claim.saves(
                "The proposed hybrid improves on pattern multiplication", 0, "the two products of a decryption");
        for (int i = 0; i < TABLE_1.size(); i++) {
            String set = Jobs.SIMPLE_SETS.get(i);
            Products paper = TABLE_1.get(i);
            Map<Multiplication, Score> times = new EnumMap<>(Multiplication.class);
            for (Multiplication method : Multiplication.values()) {
                times.put(method, lab.time(Jobs.product(set, method), "multiply"));
                chart.add(method.name(), set, times.get(method).mean());
            }
            Score pattern = times.get(PATTERN);
            Score keptLists = lab.time(
                    Jobs.product(set, HYBRID).with("product", MultiplicationBenchmark.Product.F_TIMES_E), "multiply");
            hybrid.add(times.get(HYBRID).plus(keptLists).savingOn(pattern.plus(pattern)));
            table.row(
                    set,
                    Published.millis(times.get(BAILEY), paper.bailey),
                    Published.millis(times.get(SLIDING_WINDOW), paper.window),
                    Published.millis(pattern, paper.pattern),
                    Published.percents(
                            onBailey.add(pattern.savingOn(times.get(BAILEY))),
                            Published.saving(paper.bailey, paper.pattern)),
                    Published.percents(
                            onWindow.add(pattern.savingOn(times.get(SLIDING_WINDOW))),
                            Published.saving(paper.window, paper.pattern)),
                    times.get(HYBRID),
                    keptLists,
                    times.get(CONSTANT_TIME));
        }
        lab.draw("docs/charts/multipliers.svg", chart);
        return Claim.section(List.of(table), onBailey, onWindow, hybrid);
    }

    static String roundTrips(Lab lab) {
        Job job = Jobs.sves("ees787ep1").at(CLOSE_RACE);
        Score bailey = lab.time(job.with("method", BAILEY), Operation.ROUND_TRIP);
        Table table = new Table("multiplication", "round trip", "against `BAILEY`");
        for (Multiplication method : Multiplication.values()) {
            Score time = lab.time(job.with("method", method), Operation.ROUND_TRIP);
            table.row("`" + method + "`", time, method == BAILEY ? Figures.NONE : time.against(bailey));
        }
        return table.toString();
    }

    static String operations(Lab lab) throws GeneralSecurityException {
        Table table = new Table("set", "private key, bytes", "public key, bytes", "key pair", "encrypt", "decrypt");
        Claim sizes = Claim.matches("Keys have the published sizes", 0, bytes -> Figures.whole(bytes) + " bytes");
        Claim efficient = new Claim(
                "NTRUSVES is efficient within the JCA, which we take to mean no slower than published",
                lead -> lead >= 1,
                "a round trip is %s as fast as published",
                Figures::ratio);
        Claim productForm = Claim.saves("Product form is more efficient than simple form", 0, "a round trip");
        List<Score> roundTrips = new ArrayList<>();
        for (Row<String> paper : TABLE_2) {
            String set = paper.times.subject();
            Multiplication method = Jobs.SIMPLE_SETS.contains(set) ? PATTERN : BAILEY;
            List<Score> times = Jobs.timeCore(lab, Jobs.sves(set, method, SvesBenchmark.ANY_LENGTH));
            Sizes ours = Sizes.of(Ntru.standard().generateKeyPair(set));
            table.row(set, ours.beside(paper.sizes), paper.times.beside(times));
            sizes.add(Math.abs(ours.privateKey - paper.sizes.privateKey)
                    + Math.abs(ours.publicKey - paper.sizes.publicKey));
            efficient.add(1000
                    * (paper.times.encrypt() + paper.times.decrypt())
                    / Published.roundTrip(times).mean());
            roundTrips.add(Published.roundTrip(times));
        }
        int half = TABLE_2.size() / 2;
        for (int i = 0; i < half; i++) {
            productForm.add(roundTrips.get(half + i).savingOn(roundTrips.get(i)));
        }
        return Claim.section(List.of(table), sizes, efficient, productForm);
    }

    static String rsa(Lab lab) throws GeneralSecurityException {
        Table table = new Table(
                "RSA, bits",
                "private key, bytes",
                "public key, bytes",
                "key pair",
                "encrypt",
                "decrypt",
                "NTRU set",
                "NTRU's key pair",
                "NTRU's encrypt",
                "NTRU's decrypt");
        RsaLeads leads = new RsaLeads();
        Claim privateKeys = new Claim(
                "NTRU's private keys have about a third of the size of RSA's",
                ratio -> ratio > 0.25 && ratio < 0.45,
                "the ratio is %s",
                Figures::number);
        Claim publicKeys = new Claim(
                "NTRU's public keys have about twice the size of RSA's",
                ratio -> ratio > 1.5 && ratio < 2.6,
                "the ratio is %s",
                Figures::number);
        for (int i = 0; i < TABLE_3.size(); i++) {
            Row<Integer> paper = TABLE_3.get(i);
            int bits = paper.times.subject();
            String set = Jobs.SIMPLE_SETS.get(i);
            List<Score> rsa = Jobs.timeCore(lab, Jobs.rsa(bits, Nandanavanam.STRENGTH_MESSAGE_BYTES));
            List<Score> ntru = Jobs.timeCore(lab, Jobs.sves(set, CONSTANT_TIME, SvesBenchmark.ANY_LENGTH));
            Sizes theirs = Sizes.of(RsaKeys.pair(bits));
            Sizes ours = Sizes.of(Ntru.standard().generateKeyPair(set));
            privateKeys.add((double) ours.privateKey / theirs.privateKey);
            publicKeys.add((double) ours.publicKey / theirs.publicKey);
            table.row(bits, theirs.beside(paper.sizes), paper.times.beside(rsa), set, leads.add(ntru, rsa));
        }
        return Claim.section(List.of(table)) + leads + privateKeys + publicKeys;
    }
}
