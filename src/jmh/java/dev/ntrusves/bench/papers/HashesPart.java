package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.FormsPart.DECRYPT;
import static dev.ntrusves.bench.papers.FormsPart.ENCRYPT;
import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Nandanavanam et al., section IV: one set under four hash functions. The paper gives a finding and no figures. */
final class HashesPart implements Part {
    /** The ratio up to which a difference counts as not significant. */
    private static final double SAME = 1.1;

    private record Variant(String hash, String set) {}

    private static final List<Variant> VARIANTS = List.of(
            new Variant("SHA-256", "x-439-product"),
            new Variant("SHA-512", "x-439-sha-512"),
            new Variant("SHA3-256", "x-439-sha3-256"),
            new Variant("SHA3-512", "x-439-sha3-512"));

    @Override
    public String name() {
        return "iot-hashes";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table("hash", "set", "encrypt", "decrypt");
        Series roundTrips = new Series();
        for (Variant variant : VARIANTS) {
            ToDoubleFunction<Call> micros = Ciphers.time(lab, variant.set, List.of(ENCRYPT, DECRYPT));
            double encrypt = micros.applyAsDouble(ENCRYPT);
            double decrypt = micros.applyAsDouble(DECRYPT);
            roundTrips.add(encrypt + decrypt);
            table.row(variant.hash, variant.set, number(encrypt), number(decrypt));
        }
        double spread = roundTrips.greatest() / roundTrips.least();
        String verdict = "- The hash makes no significant difference. %s: round trips differ by a factor of up to %s."
                .formatted(Series.verdict(spread <= SAME), number(spread));
        Papers.publish(lab, this, verdict, table);
    }
}
