package dev.ntrusves.internal.sample;

/**
 * How many candidates a rejection sampler takes up front, so that it need not stop at a point that depends on them.
 * They run out with probability below 2^-80; the sampler then starts over with more, and is slower but still right.
 */
public final class Budget {
    private static final double LOG_ODDS = 80 * Math.log(2);
    private static final int GRID = 16;

    private Budget() {}

    /**
     * Returns enough trials for one success after another, where a trial for success i has the chance {@code p[i]}.
     *
     * <p>The number T of trials needed is a sum of geometric variables. By Chernoff, for each x above 1 and below
     * 1 / (1 - min p), Pr[T >= c] is at most x^-c times the product of p x / (1 - (1 - p) x). Any such x gives a valid
     * budget, so a coarse search will do.
     */
    public static int trials(double[] p) {
        double least = 1;
        for (double chance : p) {
            least = Math.min(least, chance);
        }
        double limit = -Math.log(1 - Math.min(least, 0.999));
        double best = Double.POSITIVE_INFINITY;
        for (int step = 1; step < GRID; step++) {
            double logX = limit * step / GRID;
            double x = Math.exp(logX);
            double sum = LOG_ODDS;
            for (double chance : p) {
                sum += Math.log(chance * x / (1 - (1 - chance) * x));
            }
            best = Math.min(best, sum / logX);
        }
        return (int) Math.ceil(best);
    }
}
