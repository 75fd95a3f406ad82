package dev.ntrusves.bench.timing;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.inference.TTest;

/** Welch's t-test with cropping: the long tail of a timing comes from interruptions, and would drown a small leak. */
final class Welch {
    /** The shares of the pooled measurements, from the quickest up, that are tested in turn. */
    private static final double[] CROPS = {1, 0.99, 0.95, 0.9, 0.75, 0.5, 0.25};

    private Welch() {}

    /** Returns the largest |t| of any crop. */
    static double largestT(int[] first, int[] second) {
        int[] pooled = IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                .sorted()
                .toArray();
        double largest = 0;
        for (double share : CROPS) {
            int limit = pooled[(int) (share * (pooled.length - 1))];
            SummaryStatistics a = upTo(limit, first);
            SummaryStatistics b = upTo(limit, second);
            if (a.getN() > 1 && b.getN() > 1 && a.getVariance() + b.getVariance() > 0) {
                largest = Math.max(largest, Math.abs(new TTest().t(a, b)));
            }
        }
        return largest;
    }

    private static SummaryStatistics upTo(int limit, int[] times) {
        SummaryStatistics statistics = new SummaryStatistics();
        Arrays.stream(times).filter(time -> time <= limit).forEach(statistics::addValue);
        return statistics;
    }
}
