package dev.ntrusves.bench.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** How an axis spreads its values. */
public enum Scale {
    LINEAR,
    LOGARITHMIC;

    /** An axis between round values. */
    record Axis(Scale scale, List<Double> ticks) {
        /** Where {@code value} lies, from 0 at the first tick to 1 at the last. */
        double fraction(double value) {
            double low = scale.spread(ticks.get(0));
            return (scale.spread(value) - low) / (scale.spread(ticks.get(ticks.size() - 1)) - low);
        }
    }

    /** The shortest axis that covers these positive values. A linear one starts at zero. */
    Axis covering(DoubleSummaryStatistics values) {
        List<Double> ticks = new ArrayList<>();
        if (this == LINEAR) {
            double step = roundStep(values.getMax() / 6);
            for (int i = 0; (i - 1) * step < values.getMax(); i++) {
                ticks.add(i * step);
            }
        } else {
            double first = Math.ceil(Math.log10(values.getMin())) - 1;
            for (double power = first; power - 1 < Math.log10(values.getMax()); power++) {
                ticks.add(Math.pow(10, power));
            }
        }
        return new Axis(this, ticks);
    }

    private double spread(double value) {
        return this == LINEAR ? value : Math.log10(value);
    }

    /** The first of 1, 2, 5, 10 times a power of ten that is at least {@code least}. */
    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double digit = least / power;
        return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    }
}
