package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Call.DECRYPT;
import static dev.ntrusves.bench.papers.Call.ENCRYPT;
import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.papers.Papers.percent;
import static dev.ntrusves.bench.papers.Papers.saving;
import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.whole;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.SlidingWindow;
import dev.ntrusves.spec.Multiplication;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Lee et al., Table 2: encryption with and without tables kept for the key, decryption, and the tables' memory. */
final class WindowPart implements Part {
    /** The paper's columns of times. */
    private static final List<Call> CALLS = List.of(
            ENCRYPT.by(Multiplication.BAILEY),
            DECRYPT.by(Multiplication.BAILEY),
            ENCRYPT.by(Multiplication.SLIDING_WINDOW),
            ENCRYPT.by(Multiplication.HYBRID),
            DECRYPT.by(Multiplication.SLIDING_WINDOW));

    /** The microseconds of those calls, and the integers stored. */
    private record Published(List<Integer> micros, int memory) {}

    private static final List<Published> PUBLISHED = List.of(
            new Published(List.of(1043, 1045, 766, 683, 783), 1004),
            new Published(List.of(1937, 2001, 1380, 1260, 1392), 1388),
            new Published(List.of(2510, 2523, 1783, 1604, 1796), 1588),
            new Published(List.of(3760, 3796, 2649, 2530, 2650), 1964),
            new Published(List.of(5327, 5379, 3685, 3517, 3742), 2348),
            new Published(List.of(9343, 9419, 6420, 6107, 6408), 3148));

    @Override
    public String name() {
        return "lee-2";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table operations =
                new Table("set", "Bailey: encrypt", "decrypt", "window: encrypt", "encrypt, kept tables", "decrypt");
        Table products = new Table(
                "set", "the window saves on a product", "with kept tables", "tables, bytes (the paper's integers)");
        Series fresh = new Series();
        Series kept = new Series();
        Series whole = new Series();
        for (int i = 0; i < PUBLISHED.size(); i++) {
            String set = Papers.SIMPLE_SETS.get(i);
            List<Integer> paper = PUBLISHED.get(i).micros;
            ToDoubleFunction<Call> micros = Ciphers.time(lab, set, CALLS);
            List<String> cells = new ArrayList<>(List.of(set));
            for (int column = 0; column < CALLS.size(); column++) {
                cells.add(beside(number(micros.applyAsDouble(CALLS.get(column))), whole(paper.get(column))));
            }
            operations.row(cells);
            whole.add(saving(micros.applyAsDouble(CALLS.get(0)), micros.applyAsDouble(CALLS.get(3))));

            Timings t = lab.time(Products.of(set, Products.BAILEY, Products.WINDOW, Products.KEPT_TABLES));
            double bailey = t.micros(Products.BAILEY);
            products.row(
                    set,
                    beside(
                            percent(fresh.add(saving(bailey, t.micros(Products.WINDOW)))),
                            percent(saving(paper.get(0), paper.get(2)))),
                    beside(
                            percent(kept.add(saving(bailey, t.micros(Products.KEPT_TABLES)))),
                            percent(saving(paper.get(0), paper.get(3)))),
                    beside(whole(tableBytes(set)), whole(PUBLISHED.get(i).memory)));
        }
        String verdict = """
                - The window saves at least 25%%. %s: it saves %s of a product.
                - With kept tables it saves at least 33%%. %s: it saves %s of a product, and %s of an SVES encryption.
                """.formatted(
                        fresh.verdict(saved -> saved >= 25),
                        fresh.percents(),
                        kept.verdict(saved -> saved >= 33),
                        kept.percents(),
                        whole.percents());
        Papers.publish(lab, this, verdict, operations, products);
    }

    private static int tableBytes(String set) {
        try (Workspace w = Ring.of(BinaryOperands.parameters(set).n()).borrow()) {
            return SlidingWindow.DEFAULT.tables(w.polynomial(), w).bytes();
        }
    }
}
