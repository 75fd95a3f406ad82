package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.papers.Papers.percent;
import static dev.ntrusves.bench.papers.Papers.saving;
import static dev.ntrusves.bench.papers.Papers.times;
import static dev.ntrusves.bench.papers.Products.BAILEY;
import static dev.ntrusves.bench.papers.Products.CONSTANT_TIME;
import static dev.ntrusves.bench.papers.Products.KEPT_LISTS;
import static dev.ntrusves.bench.papers.Products.KEPT_TABLES;
import static dev.ntrusves.bench.papers.Products.PATTERN;
import static dev.ntrusves.bench.papers.Products.WINDOW;
import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.report.BarChart;
import dev.ntrusves.bench.report.Scale;
import dev.ntrusves.bench.report.Table;
import java.util.List;

/** Buchmann et al., Table 1: the multipliers on the six simple sets. */
final class MultipliersPart implements Part {
    /** Milliseconds. */
    private record Published(double bailey, double window, double pattern) {}

    private static final List<Published> PUBLISHED = List.of(
            new Published(0.10, 0.09, 0.08),
            new Published(0.19, 0.17, 0.14),
            new Published(0.24, 0.21, 0.17),
            new Published(0.37, 0.31, 0.25),
            new Published(0.52, 0.43, 0.34),
            new Published(0.89, 0.73, 0.56));

    private static final String[] METHODS = {BAILEY, WINDOW, PATTERN, KEPT_TABLES, KEPT_LISTS, CONSTANT_TIME};

    @Override
    public String name() {
        return "buchmann-1";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "set",
                BAILEY,
                WINDOW,
                PATTERN,
                "pattern saves on Bailey",
                "on the window",
                "hybrid: " + KEPT_TABLES,
                KEPT_LISTS,
                CONSTANT_TIME);
        BarChart chart = new BarChart("One product with a binary polynomial", "µs", Scale.LINEAR);
        Series onBailey = new Series();
        Series onWindow = new Series();
        Series hybrid = new Series();
        for (int i = 0; i < PUBLISHED.size(); i++) {
            String set = Papers.SIMPLE_SETS.get(i);
            Published paper = PUBLISHED.get(i);
            Timings t = lab.time(Products.of(set, METHODS).repeated(2));
            table.row(
                    set,
                    times(t.micros(BAILEY), paper.bailey),
                    times(t.micros(WINDOW), paper.window),
                    times(t.micros(PATTERN), paper.pattern),
                    beside(
                            percent(onBailey.add(saving(t.micros(BAILEY), t.micros(PATTERN)))),
                            percent(saving(paper.bailey, paper.pattern))),
                    beside(
                            percent(onWindow.add(saving(t.micros(WINDOW), t.micros(PATTERN)))),
                            percent(saving(paper.window, paper.pattern))),
                    number(t.micros(KEPT_TABLES)),
                    number(t.micros(KEPT_LISTS)),
                    number(t.micros(CONSTANT_TIME)));
            hybrid.add(saving(2 * t.micros(PATTERN), t.micros(KEPT_TABLES) + t.micros(KEPT_LISTS)));
            for (String method : METHODS) {
                chart.bar(set, method, t.micros(method));
            }
        }
        String verdict = """
                - Pattern multiplication is at least 20%% faster than Bailey's. %s: it saves %s.
                - It is at least 11%% faster than Lee's sliding window. %s: it saves %s.
                - The proposed hybrid improves on it. %s: on the two products of a decryption it saves %s.
                """.formatted(
                        onBailey.verdict(saved -> saved >= 20),
                        onBailey.percents(),
                        onWindow.verdict(saved -> saved >= 11),
                        onWindow.percents(),
                        hybrid.verdict(saved -> saved > 0),
                        hybrid.percents());
        Papers.publish(lab, this, verdict, table);
        lab.draw("docs/charts/multipliers.svg", chart);
    }
}
