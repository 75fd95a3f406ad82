package dev.ntrusves.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** How figures are written. One that does not exist is NaN, and shows as a dash. */
public final class Figures {
    public static final String NONE = "–";

    static final String SAME = "about the same";
    static final String NOISY = "too noisy to tell";

    /** Two JVMs can compile the same code a few percent apart, so a ratio below this is no lead. */
    private static final double LEAST_LEAD = 1.05;

    private Figures() {}

    /** Three significant digits, which is more than a timing repeats to. */
    public static String number(double value) {
        if (Double.isNaN(value)) {
            return NONE;
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        int decimals = Math.max(0, 3 - rounded.precision() + rounded.scale());
        return String.format(Locale.ROOT, "%,." + Math.min(decimals, 3) + "f", rounded);
    }

    /** A count, with every digit. */
    public static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }

    public static String percent(double value) {
        return Long.toString(Math.round(value)).replace('-', '−') + "%";
    }

    public static String ratio(double value) {
        return number(value) + "×";
    }

    /** Puts a ratio of speeds into words: 0.25 is "4.00× slower". */
    public static String lead(double value) {
        if (Double.isNaN(value)) {
            return NONE;
        }
        if (Math.max(value, 1 / value) < LEAST_LEAD) {
            return SAME;
        }
        return value >= 1 ? ratio(value) + " faster" : ratio(1 / value) + " slower";
    }
}
