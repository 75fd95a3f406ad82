package dev.ntrusves.bench.papers;

import static dev.ntrusves.spec.Multiplication.BAILEY;
import static dev.ntrusves.spec.Multiplication.HYBRID;
import static dev.ntrusves.spec.Multiplication.SLIDING_WINDOW;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.internal.poly.sparse.RowCounts;
import dev.ntrusves.spec.Multiplication;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lee, Kim, Song and Park: the sliding window. Their tables' rows are the {@link Jobs#SIMPLE_SETS}. */
final class Lee {
    private static final int SAMPLES = 20_000;

    /** The w of the paper's experiments, and of the provider. */
    private static final int WINDOW = 5;

    /** The share of the distances 1 to 6 between ones. */
    private static final double[][] TABLE_1 = {
        {0.191, 0.156, 0.126, 0.101, 0.083, 0.066},
        {0.191, 0.155, 0.125, 0.102, 0.082, 0.067},
        {0.186, 0.152, 0.124, 0.101, 0.082, 0.067},
        {0.186, 0.152, 0.123, 0.101, 0.082, 0.067},
        {0.184, 0.151, 0.123, 0.101, 0.082, 0.067},
        {0.177, 0.147, 0.120, 0.099, 0.081, 0.067}
    };

    /** Section 3.3, for ees251ep6 and w from 2. The paper counts the final reduction as a row. */
    private static final double[] ROWS = {42.399, 38.802, 36.748, 35.707, 35.171, 35.050};

    /** The microseconds of an encryption, and the integers in the tables. */
    private record Times(int bailey, int window, int keptTables, int memory) {}

    private static final List<Times> TABLE_2 = List.of(
            new Times(1043, 766, 683, 1004),
            new Times(1937, 1380, 1260, 1388),
            new Times(2510, 1783, 1604, 1588),
            new Times(3760, 2649, 2530, 1964),
            new Times(5327, 3685, 3517, 2348),
            new Times(9343, 6420, 6107, 3148));

    private Lee() {}

    static String counts(Lab lab) throws Exception {
        Table distances = new Table("share of the distances", "distance 1", 2, 3, 4, 5, 6);
        Table methods = new Table("rows in one product", "Bailey", "sliding window", "pattern");
        Claim sameShares = Claim.matches("Distances are distributed as in the paper's Table 1", 0.003, Figures::number);
        Claim fewerRows = Claim.saves(
                "Counted in rows, pattern multiplication saves the 20% that Buchmann et al. claim",
                20, "Bailey's rows");
        for (int i = 0; i < TABLE_1.length; i++) {
            String set = Jobs.SIMPLE_SETS.get(i);
            BinarySamples samples = new BinarySamples(set, lab.scaled(SAMPLES));
            List<String> cells = new ArrayList<>();
            for (double published : TABLE_1[i]) {
                int distance = cells.size() + 1;
                double share = lab.figure(set + ": share of distance " + distance, () -> samples.share(distance));
                sameShares.add(Math.abs(share - published));
                cells.add(Published.cell(Figures.number(share), Figures.number(published)));
            }
            distances.row(set, cells);
            double bailey = lab.figure(set + ": rows of Bailey", () -> samples.rows(RowCounts::bailey));
            double window = lab.figure(
                    set + ": rows of the window", () -> samples.rows(b -> RowCounts.slidingWindow(WINDOW, b)));
            double pattern = lab.figure(set + ": rows of patterns", () -> samples.rows(RowCounts::patterns));
            fewerRows.add(Published.saving(bailey, pattern));
            methods.row(set, Figures.number(bailey), Figures.number(window), Figures.number(pattern));
        }
        Claim sameRows =
                Claim.matches("The window needs as many rows as the paper's section 3.3 says", 0.1, Figures::number);
        return Claim.section(List.of(distances, windows(lab, sameRows), methods), sameShares, sameRows, fewerRows);
    }

    private static Table windows(Lab lab, Claim sameRows) throws Exception {
        String set = Jobs.SIMPLE_SETS.get(0);
        BinarySamples samples = new BinarySamples(set, lab.scaled(SAMPLES));
        List<String> cells = new ArrayList<>();
        for (double published : ROWS) {
            int w = cells.size() + 2;
            double rows = 1
                    + lab.figure(set + ": rows with w = " + w, () -> samples.rows(b -> RowCounts.slidingWindow(w, b)));
            sameRows.add(Math.abs(rows - published));
            cells.add(String.format(Locale.ROOT, "%.2f (%.2f)", rows, published));
        }
        return new Table("rows + 1", "w = 2", 3, 4, 5, 6, 7).row(set, cells);
    }

    static String times(Lab lab) throws Exception {
        Table table = new Table(
                "set",
                "Bailey",
                "window",
                "window with kept tables",
                "saving of the window",
                "saving with kept tables",
                "our tables in bytes (the paper's in integers)");
        Claim fresh = Claim.saves("The window saves at least 25% on Bailey's method", 25, "a product");
        Claim kept = Claim.saves("With kept tables, the window saves at least 33%", 33, "a product");
        for (int i = 0; i < TABLE_2.size(); i++) {
            String set = Jobs.SIMPLE_SETS.get(i);
            Times paper = TABLE_2.get(i);
            Score bailey = product(lab, set, BAILEY);
            Score window = product(lab, set, SLIDING_WINDOW);
            Score keptTables = product(lab, set, HYBRID);
            table.row(
                    set,
                    Published.cell(bailey, Figures.whole(paper.bailey)),
                    Published.cell(window, Figures.whole(paper.window)),
                    Published.cell(keptTables, Figures.whole(paper.keptTables)),
                    Published.percents(
                            fresh.add(window.savingOn(bailey)), Published.saving(paper.bailey, paper.window)),
                    Published.percents(
                            kept.add(keptTables.savingOn(bailey)), Published.saving(paper.bailey, paper.keptTables)),
                    Published.bytes(new BinarySamples(set, 1).tableBytes(), paper.memory));
        }
        return Claim.section(List.of(table), fresh, kept);
    }

    private static Score product(Lab lab, String set, Multiplication method) {
        return lab.time(Jobs.product(set, method), "multiply");
    }
}
