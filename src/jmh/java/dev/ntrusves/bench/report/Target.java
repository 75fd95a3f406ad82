package dev.ntrusves.bench.report;

/** A bound that a measured ratio should keep. */
public record Target(double bound, boolean lower) {
    public static Target atLeast(double bound) {
        return new Target(bound, true);
    }

    public static Target atMost(double bound) {
        return new Target(bound, false);
    }

    public boolean isMetBy(double ratio) {
        return lower ? ratio >= bound : ratio <= bound;
    }

    /** The ratio as a table cell, marked if it misses. */
    public String judge(double ratio) {
        return Double.isNaN(ratio) || isMetBy(ratio) ? Figures.ratio(ratio) : "**" + Figures.ratio(ratio) + " miss**";
    }

    @Override
    public String toString() {
        return (lower ? "≥ " : "≤ ") + Figures.plain(bound) + "×";
    }
}
