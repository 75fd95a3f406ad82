package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;

/** One figure over the rows of a table, from which the sentence under the table is made. */
final class Series {
    private final List<Double> values = new ArrayList<>();

    /** Returns the value, for its cell. */
    double add(double value) {
        values.add(value);
        return value;
    }

    double least() {
        return Collections.min(values);
    }

    double greatest() {
        return Collections.max(values);
    }

    String percents() {
        return range(Papers::percent);
    }

    String ratios() {
        return range(Figures::ratio);
    }

    /** Whether a claim holds, as the start of a sentence. */
    String verdict(DoublePredicate claim) {
        long met = values.stream().filter(claim::test).count();
        return met == 0 || met == values.size()
                ? verdict(met > 0)
                : "**Holds in " + met + " of " + values.size() + " cases**";
    }

    static String verdict(boolean holds) {
        return holds ? "**Holds**" : "**Does not hold**";
    }

    private String range(DoubleFunction<String> format) {
        String from = format.apply(least());
        String to = format.apply(greatest());
        return from.equals(to) ? from : from + " to " + to;
    }
}
