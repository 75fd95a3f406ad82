package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What a paper claims. It is tested on a figure from each row of a table, and prints as a verdict. */
final class Claim {
    private final String statement;
    private final DoublePredicate test;
    private final String evidence;
    private final DoubleFunction<String> format;
    private final DescriptiveStatistics figures = new DescriptiveStatistics();

    /** The range of the figures takes the place of {@code %s} in {@code evidence}. */
    Claim(String statement, DoublePredicate test, String evidence, DoubleFunction<String> format) {
        this.statement = statement;
        this.test = test;
        this.evidence = evidence;
        this.format = format;
    }

    /** A claim that something saves at least this percentage of the time of {@code what}. */
    static Claim saves(String statement, double least, String what) {
        return new Claim(statement, saved -> saved >= least, "here it saves %s of " + what, Figures::percent);
    }

    /** A claim about how far our figures are from the paper's. */
    static Claim matches(String statement, double tolerance, DoubleFunction<String> format) {
        return new Claim(statement, error -> error <= tolerance, "they differ by %s", format);
    }

    /** Returns the figure, for its cell. */
    double add(double figure) {
        figures.addValue(figure);
        return figure;
    }

    /** Returns tables and then claims as the text of a part. */
    static String section(List<Table> tables, Claim... claims) {
        return tables.stream().map(table -> table + "\n").collect(Collectors.joining())
                + Stream.of(claims).map(Claim::toString).collect(Collectors.joining());
    }

    @Override
    public String toString() {
        long met = DoubleStream.of(figures.getValues()).filter(test).count();
        String verdict = met == 0 ? "Does not hold" : "Holds";
        if (met > 0 && met < figures.getN()) {
            verdict += " in " + met + " of " + figures.getN() + " cases";
        }
        String from = format.apply(figures.getMin());
        String to = format.apply(figures.getMax());
        return "- %s. **%s**: %s.\n"
                .formatted(statement, verdict, evidence.formatted(from.equals(to) ? from : from + " to " + to));
    }
}
