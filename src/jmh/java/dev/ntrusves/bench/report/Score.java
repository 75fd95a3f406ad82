package dev.ntrusves.bench.report;

/** A mean time in microseconds, and JMH's error margin: half the width of the 99.9% confidence interval. */
public record Score(double mean, double margin) {
    /** Stands for what was not measured. */
    public static final Score NONE = new Score(Double.NaN, Double.NaN);

    /** Means that are further apart than this factor are not "about the same", however wide their margins are. */
    private static final double MOST_ALIKE = 1.5;

    public Score plus(Score other) {
        return new Score(mean + other.mean, Math.hypot(margin, other.margin));
    }

    public Score orFaster(Score other) {
        return other.mean < mean ? other : this;
    }

    /** Returns how many times as fast as the other this is. */
    public double leadOver(Score other) {
        return other.mean / mean;
    }

    /** Returns the percentage of the baseline's time that this saves. */
    public double savingOn(Score baseline) {
        return 100 * (1 - mean / baseline.mean);
    }

    /** Says "2.5× faster" or "2.5× slower", but gives no ratio if the margins overlap. */
    public String against(Score other) {
        double lead = leadOver(other);
        if (!overlaps(other)) {
            return Figures.lead(lead);
        }
        return Math.max(lead, 1 / lead) <= MOST_ALIKE ? Figures.SAME : Figures.NOISY;
    }

    private boolean overlaps(Score other) {
        return Math.abs(mean - other.mean) < margin + other.margin;
    }

    @Override
    public String toString() {
        return Figures.number(mean)
                + (Double.isNaN(margin) ? "" : " ±" + Figures.percent(Math.ceil(100 * margin / mean)));
    }
}
