package dev.ntrusves.internal.poly;

/**
 * What is publicly known of a polynomial's size.
 *
 * @param maxAbs no coefficient is larger in absolute value
 * @param sumAbs the absolute values add up to no more
 */
public record Bound(int maxAbs, long sumAbs) {
    /** Returns the bound of n coefficients of which each may reach {@code maxAbs}. */
    public static Bound dense(int n, int maxAbs) {
        return new Bound(maxAbs, (long) n * maxAbs);
    }

    /** Returns the largest absolute value in a product with a polynomial of the other bound. */
    public long maxProduct(Bound other) {
        return Math.min(maxAbs * other.sumAbs, other.maxAbs * sumAbs);
    }

    /** Returns a bound on the square of the Euclidean norm. */
    double squaredNorm() {
        return (double) maxAbs * sumAbs;
    }
}
