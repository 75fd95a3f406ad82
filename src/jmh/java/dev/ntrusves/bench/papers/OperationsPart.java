package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Call.DECRYPT;
import static dev.ntrusves.bench.papers.Call.ENCRYPT;
import static dev.ntrusves.bench.papers.Call.GENERATE;
import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.papers.Papers.times;
import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.plain;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.spec.Multiplication;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Buchmann et al., Table 2: key sizes and the three operations on the twelve binary sets. */
final class OperationsPart implements Part {
    /** Bytes and milliseconds. */
    private record Published(
            String set, int privateKey, int publicKey, double generate, double encrypt, double decrypt) {}

    /** The simple sets, then those of product form in the same order. */
    private static final List<Published> PUBLISHED = List.of(
            new Published("ees251ep6", 218, 296, 16.8, 0.2, 0.2),
            new Published("ees347ep2", 529, 740, 26.6, 0.3, 0.4),
            new Published("ees397ep1", 595, 840, 34.3, 0.3, 0.5),
            new Published("ees491ep1", 723, 1028, 50.5, 0.5, 0.7),
            new Published("ees587ep1-binary", 853, 1220, 70.9, 0.6, 1.0),
            new Published("ees787ep1", 1118, 1620, 126.5, 1.0, 1.5),
            new Published("ees251ep7", 194, 548, 14.9, 0.1, 0.2),
            new Published("ees347ep3", 462, 740, 27.7, 0.2, 0.3),
            new Published("ees397ep2", 518, 840, 35.6, 0.2, 0.3),
            new Published("ees491ep2", 630, 1028, 53.6, 0.3, 0.5),
            new Published("ees587ep2", 738, 1220, 74.8, 0.5, 0.7),
            new Published("ees787ep2", 969, 1620, 131.7, 0.7, 1.1));

    /** Microseconds of NTRU Cryptosystems' C code of 2006, measured on an older EPYC. It is in no package registry. */
    private static final Map<String, List<Double>> C_CODE =
            Map.of("ees251ep6", List.of(451.0, 4.4, 5.9), "ees787ep1", List.of(4408.0, 26.5, 34.1));

    @Override
    public String name() {
        return "buchmann-2";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "set",
                "private key, bytes",
                "public key, bytes",
                "key pair",
                "encrypt",
                "decrypt",
                "encrypt, constant time",
                "decrypt, constant time");
        Table against = new Table("set (in brackets, the C code of 2006)", "key pair", "encrypt", "decrypt");
        Series sizeErrors = new Series();
        Series leads = new Series();
        List<Double> roundTrips = new ArrayList<>();
        for (Published paper : PUBLISHED) {
            Multiplication method =
                    Papers.SIMPLE_SETS.contains(paper.set) ? Multiplication.PATTERN : Multiplication.BAILEY;
            ToDoubleFunction<Call> micros = Ciphers.time(
                    lab, paper.set, List.of(GENERATE, ENCRYPT.by(method), DECRYPT.by(method), ENCRYPT, DECRYPT));
            double generate = micros.applyAsDouble(GENERATE);
            double encrypt = micros.applyAsDouble(ENCRYPT.by(method));
            double decrypt = micros.applyAsDouble(DECRYPT.by(method));
            KeySizes sizes = KeySizes.ofSet(lab, paper.set);
            table.row(
                    paper.set,
                    KeySizes.cell(sizes.privateKey(), paper.privateKey),
                    KeySizes.cell(sizes.publicKey(), paper.publicKey),
                    times(generate, paper.generate),
                    times(encrypt, paper.encrypt),
                    times(decrypt, paper.decrypt),
                    number(micros.applyAsDouble(ENCRYPT)),
                    number(micros.applyAsDouble(DECRYPT)));
            List<Double> c = C_CODE.get(paper.set);
            if (c != null) {
                against.row(
                        paper.set,
                        beside(number(generate), plain(c.get(0))),
                        beside(number(encrypt), plain(c.get(1))),
                        beside(number(decrypt), plain(c.get(2))));
            }
            sizeErrors.add(sizes.privateKey() - paper.privateKey);
            sizeErrors.add(sizes.publicKey() - paper.publicKey);
            leads.add(1000 * (paper.encrypt + paper.decrypt) / (encrypt + decrypt));
            roundTrips.add(encrypt + decrypt);
        }
        Series productForm = new Series();
        int half = PUBLISHED.size() / 2;
        for (int i = 0; i < half; i++) {
            productForm.add(Papers.saving(roundTrips.get(i), roundTrips.get(half + i)));
        }
        String verdict = """
                - Keys have the published sizes. %s, to the byte.
                - NTRUSVES is efficient within the JCA. %s: a round trip is %s as fast as published.
                - Product form is the more efficient variant. %s: it saves %s of a round trip.
                """.formatted(
                        sizeErrors.verdict(error -> error == 0),
                        leads.verdict(lead -> lead >= 1),
                        leads.ratios(),
                        productForm.verdict(saved -> saved > 0),
                        productForm.percents());
        Papers.publish(lab, this, verdict, table, against);
    }
}
