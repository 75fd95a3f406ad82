package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Call.GENERATE;
import static dev.ntrusves.bench.papers.Papers.saving;
import static dev.ntrusves.bench.papers.Papers.times;
import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.spec.Multiplication;
import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Nandanavanam et al., Table IV: simple against product form, on ternary sets and messages of 20 bytes. */
final class FormsPart implements Part {
    static final Call ENCRYPT = Call.ENCRYPT.of(20);
    static final Call DECRYPT = Call.DECRYPT.of(20);

    private static final Call SPARSE_ENCRYPT = ENCRYPT.by(Multiplication.BAILEY);
    private static final Call SPARSE_DECRYPT = DECRYPT.by(Multiplication.BAILEY);

    /** Milliseconds. */
    private record Published(String set, double generate, double encrypt, double decrypt) {}

    /** For each N the simple set, then that of product form. */
    private static final List<Published> PUBLISHED = List.of(
            new Published("x-251-simple", 3.68, 0.20, 0.28),
            new Published("x-251-product", 1.81, 0.09, 0.10),
            new Published("ees401ep1", 5.64, 0.27, 0.49),
            new Published("ees401ep2", 2.68, 0.08, 0.10),
            new Published("x-439-simple", 5.96, 0.32, 0.58),
            new Published("x-439-product", 3.26, 0.14, 0.13),
            new Published("x-743-simple", 14.46, 0.34, 0.96),
            new Published("ees743ep1", 8.36, 0.16, 0.20),
            new Published("ees1087ep2", 29.55, 0.45, 1.47),
            new Published("x-1087-product", 13.26, 0.21, 0.25),
            new Published("ees1171ep1", 32.59, 0.43, 1.51),
            new Published("x-1171-product", 15.99, 0.20, 0.25),
            new Published("ees1499ep1", 51.05, 0.43, 1.94),
            new Published("x-1499-product", 26.04, 0.28, 0.37));

    private record Measured(double generate, double sparseRoundTrip, double roundTrip) {}

    @Override
    public String name() {
        return "iot-forms";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "set", "form", "key pair", "encrypt", "decrypt", "encrypt, constant time", "decrypt, constant time");
        Series sparse = new Series();
        Series constantTime = new Series();
        Series keys = new Series();
        for (int i = 0; i < PUBLISHED.size(); i += 2) {
            Measured simple = addRow(lab, table, PUBLISHED.get(i), "simple");
            Measured product = addRow(lab, table, PUBLISHED.get(i + 1), "product");
            sparse.add(saving(simple.sparseRoundTrip, product.sparseRoundTrip));
            constantTime.add(saving(simple.roundTrip, product.roundTrip));
            keys.add(saving(simple.generate, product.generate));
        }
        String verdict = """
                - Product form encrypts and decrypts faster. %s with a sparse product: it saves %s of a round trip.
                - The same under the constant-time default. %s: it saves %s.
                - Product form saves at least 40%% of key generation. %s: it saves %s.
                """.formatted(
                        sparse.verdict(saved -> saved > 0),
                        sparse.percents(),
                        constantTime.verdict(saved -> saved > 0),
                        constantTime.percents(),
                        keys.verdict(saved -> saved >= 40),
                        keys.percents());
        Papers.publish(lab, this, verdict, table);
    }

    private static Measured addRow(Lab lab, Table table, Published paper, String form) throws IOException {
        ToDoubleFunction<Call> micros =
                Ciphers.time(lab, paper.set, List.of(GENERATE, SPARSE_ENCRYPT, SPARSE_DECRYPT, ENCRYPT, DECRYPT));
        table.row(
                paper.set,
                form,
                times(micros.applyAsDouble(GENERATE), paper.generate),
                times(micros.applyAsDouble(SPARSE_ENCRYPT), paper.encrypt),
                times(micros.applyAsDouble(SPARSE_DECRYPT), paper.decrypt),
                number(micros.applyAsDouble(ENCRYPT)),
                number(micros.applyAsDouble(DECRYPT)));
        return new Measured(
                micros.applyAsDouble(GENERATE),
                micros.applyAsDouble(SPARSE_ENCRYPT) + micros.applyAsDouble(SPARSE_DECRYPT),
                micros.applyAsDouble(ENCRYPT) + micros.applyAsDouble(DECRYPT));
    }
}
