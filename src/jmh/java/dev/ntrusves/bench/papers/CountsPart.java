package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.Bailey;
import dev.ntrusves.internal.poly.sparse.Patterns;
import dev.ntrusves.internal.poly.sparse.SlidingWindow;
import dev.ntrusves.internal.poly.sparse.SparseOperand;
import dev.ntrusves.internal.poly.sparse.SparsePolynomial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;

/** Lee et al., Table 1 and section 3.3: the distances between ones, and the rows that each method really adds. */
final class CountsPart implements Part {
    private static final int SAMPLES = 20_000;

    /** By set, the share of the distances 1 to 6. */
    private static final List<List<Double>> DISTANCES = List.of(
            List.of(0.191, 0.156, 0.126, 0.101, 0.083, 0.066),
            List.of(0.191, 0.155, 0.125, 0.102, 0.082, 0.067),
            List.of(0.186, 0.152, 0.124, 0.101, 0.082, 0.067),
            List.of(0.186, 0.152, 0.123, 0.101, 0.082, 0.067),
            List.of(0.184, 0.151, 0.123, 0.101, 0.082, 0.067),
            List.of(0.177, 0.147, 0.120, 0.099, 0.081, 0.067));

    /** For ees251ep6 and w from 2. The paper counts the final reduction as a row. */
    private static final List<Double> ROWS = List.of(42.399, 38.802, 36.748, 35.707, 35.171, 35.050);

    private interface Multiplier {
        int multiply(int[] a, SparseOperand b, Modulus modulus, int[] out, Workspace w);
    }

    @Override
    public String name() {
        return "lee-1";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Series shareErrors = new Series();
        Series rowErrors = new Series();
        Series saved = new Series();
        Table[] tables = {distances(lab, shareErrors), windows(lab, rowErrors), methods(lab, saved)};
        String verdict = """
                - Distances are distributed as in Table 1. %s: no share differs by more than %s.
                - The window's rows are those of section 3.3. %s: no mean differs by more than %s.
                - Counted in rows, pattern multiplication saves 20%% on Bailey's, as Buchmann et al. claim. %s: \
                it saves %s.
                """.formatted(
                        shareErrors.verdict(error -> error < 0.003),
                        number(shareErrors.greatest()),
                        rowErrors.verdict(error -> error < 0.1),
                        number(rowErrors.greatest()),
                        saved.verdict(saving -> saving >= 20),
                        saved.percents());
        Papers.publish(lab, this, verdict, tables);
    }

    private static Table distances(Lab lab, Series errors) throws Exception {
        Table table = new Table("share of distance", "1", "2", "3", "4", "5", "6");
        for (int i = 0; i < DISTANCES.size(); i++) {
            String set = Papers.SIMPLE_SETS.get(i);
            List<String> cells = new ArrayList<>(List.of(set));
            for (double published : DISTANCES.get(i)) {
                int distance = cells.size();
                double share = mean(lab, set, "distance " + distance, (b, w) -> share(b.factor(0), distance));
                errors.add(Math.abs(share - published));
                cells.add(beside(number(share), number(published)));
            }
            table.row(cells);
        }
        return table;
    }

    private static double share(SparsePolynomial b, int distance) {
        int count = 0;
        for (int term = 1; term < b.weight(); term++) {
            count += b.degree(term) - b.degree(term - 1) == distance ? 1 : 0;
        }
        return count / (b.weight() - 1.0);
    }

    private static Table windows(Lab lab, Series errors) throws Exception {
        String set = Papers.SIMPLE_SETS.get(0);
        List<String> cells = new ArrayList<>(List.of(set));
        for (double published : ROWS) {
            int size = cells.size() + 1;
            double rows = 1 + rows(lab, set, "w = " + size, new SlidingWindow(size)::multiply);
            errors.add(Math.abs(rows - published));
            cells.add(String.format(Locale.ROOT, "%.2f (%.2f)", rows, published));
        }
        return new Table("rows + 1", "w = 2", "3", "4", "5", "6", "7").row(cells);
    }

    private static Table methods(Lab lab, Series saved) throws Exception {
        Table table = new Table("rows", Products.BAILEY, Products.WINDOW, Products.PATTERN);
        for (String set : Papers.SIMPLE_SETS) {
            double bailey = rows(lab, set, Products.BAILEY, Bailey::multiply);
            double window = rows(lab, set, Products.WINDOW, SlidingWindow.DEFAULT::multiply);
            double pattern = rows(lab, set, Products.PATTERN, Patterns::multiply);
            saved.add(Papers.saving(bailey, pattern));
            table.row(set, number(bailey), number(window), number(pattern));
        }
        return table;
    }

    private static double rows(Lab lab, String set, String method, Multiplier multiplier) throws Exception {
        Modulus modulus = new Modulus(BinaryOperands.parameters(set).q());
        return mean(
                lab,
                set,
                "rows of " + method,
                (b, w) -> multiplier.multiply(w.polynomial(), b, modulus, w.polynomial(), w));
    }

    private static double mean(Lab lab, String name, String what, ToDoubleBiFunction<SparseOperand, Workspace> figure)
            throws Exception {
        return lab.figure(name + ": " + what, () -> {
            SvesParameters set = BinaryOperands.parameters(name);
            Random random = new Random(1);
            double sum = 0;
            for (int sample = 0; sample < SAMPLES; sample++) {
                try (Workspace w = Ring.of(set.n()).borrow()) {
                    sum += figure.applyAsDouble(BinaryOperands.blinding(set, random, w), w);
                }
            }
            return sum / SAMPLES;
        });
    }
}
