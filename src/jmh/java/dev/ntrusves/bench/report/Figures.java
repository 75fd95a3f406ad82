package dev.ntrusves.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Locale;

/** How figures are written in tables and charts. */
public final class Figures {
    /** The cell for a figure that does not exist. */
    public static final String NONE = "–";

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
        return Double.isNaN(value) ? NONE : String.format(Locale.ROOT, "%,.0f", value);
    }

    public static String ratio(double value) {
        return Double.isNaN(value) ? NONE : number(value) + "×";
    }

    /** A round figure, such as a target or a mark on an axis, with no trailing zeros. */
    public static String plain(double value) {
        return value >= 1000
                ? whole(value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    public static double geometricMean(Collection<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
