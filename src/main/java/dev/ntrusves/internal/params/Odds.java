package dev.ntrusves.internal.params;

import java.util.List;

/** How often an SVES set with f = 1 + pF fails to decrypt or has to encrypt again, and how many keys it has. */
final class Odds {
    private Odds() {}

    /**
     * Estimates log2 of the chance that an honest ciphertext does not decrypt; minus infinity if none can fail.
     *
     * <p>Decryption sees p(r * g + F * m) + m and fails if a coefficient wraps around q. The estimate is N times the
     * chance for one coefficient, with those of g and m taken as independent and m as heavy as dm0 allows. A simple set
     * has the exact distribution; a product-form set, a normal one at the average norm of F and r.
     */
    static double log2Failure(SvesParameters set) {
        boolean binary = set.p() == 2;
        int signs = set.p() - 1;
        // The least value of r * g + F * m that can wrap. A ternary sum wraps on either side.
        int limit = binary ? set.q() / 2 : (set.q() / 2 + 1) / 3;
        if (weight(set.dr(), signs) + weight(set.dF(), signs) < limit) {
            return Double.NEGATIVE_INFINITY;
        }
        double gDensity = (set.gPlus() + set.gMinus()) / (double) set.n();
        double mDensity = (set.n() - set.dm0()) / (double) set.n();
        double tail = set.productForm()
                ? normalTail(set, gDensity, mDensity, limit)
                : exactTail(set, gDensity, mDensity, limit);
        return Math.min(0, log2(signs * set.n() * Math.max(tail, Double.MIN_NORMAL)));
    }

    /** Bounds the chance that a random masked message has fewer than dm0 of some value, so that b is drawn again. */
    static double retry(SvesParameters set) {
        double[] count = addTerms(new double[] {1}, set.n(), 1 - 1.0 / set.p(), 1.0 / set.p());
        return set.p() * sum(count, 0, set.dm0());
    }

    /** Bounds the sum of the absolute coefficients of a polynomial whose factors have {@code signs * d} of them. */
    static int weight(List<Integer> d, int signs) {
        return d.size() == 1 ? signs * d.get(0) : signs * d.get(0) * signs * d.get(1) + signs * d.get(2);
    }

    private static double exactTail(SvesParameters set, double gDensity, double mDensity, int limit) {
        int signs = set.p() - 1;
        int rTerms = weight(set.dr(), signs);
        int fTerms = weight(set.dF(), signs);
        double[] total = addTerms(addTerms(new double[] {1}, rTerms, term(set, gDensity)), fTerms, term(set, mDensity));
        int zero = signs == 1 ? 0 : rTerms + fTerms;
        return sum(total, zero + limit, total.length);
    }

    private static double[] term(SvesParameters set, double density) {
        return set.p() == 2
                ? new double[] {1 - density, density}
                : new double[] {density / 2, 1 - density, density / 2};
    }

    private static double normalTail(SvesParameters set, double gDensity, double mDensity, int limit) {
        double mean = 0;
        double variance;
        if (set.p() == 2) {
            mean = weight(set.dr(), 1) * gDensity + weight(set.dF(), 1) * mDensity;
            variance = binaryNorm(set.dr(), set.n()) * gDensity * (1 - gDensity)
                    + binaryNorm(set.dF(), set.n()) * mDensity * (1 - mDensity);
        } else {
            variance = weight(set.dr(), 2) * gDensity + weight(set.dF(), 2) * mDensity;
        }
        double z = (limit - mean) / Math.sqrt(variance);
        return z < 1 ? 1 : Math.exp(-z * z / 2) / (z * Math.sqrt(2 * Math.PI));
    }

    /** The average squared norm. Binary terms that land on one position add up, where ternary ones cancel as often. */
    private static double binaryNorm(List<Integer> d, int n) {
        double weight = weight(d, 1);
        return weight + weight * weight / n;
    }

    /** Returns the distribution of a sum after adding independent terms; index 0 stands for the least value. */
    private static double[] addTerms(double[] distribution, int terms, double... term) {
        double[] current = distribution;
        for (int t = 0; t < terms; t++) {
            double[] next = new double[current.length + term.length - 1];
            for (int j = 0; j < term.length; j++) {
                for (int i = 0; i < current.length; i++) {
                    next[i + j] += current[i] * term[j];
                }
            }
            current = next;
        }
        return current;
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        return sum;
    }

    /**
     * Returns log2 of an upper bound on the number of polynomials with the weights d, where each factor has d
     * coefficients +1 and, in a ternary set, as many -1.
     */
    static double log2Values(SvesParameters set, List<Integer> d) {
        int signs = set.p() - 1;
        double byFactors = 0;
        for (int weight : d) {
            byFactors += log2Arrangements(set.n(), weight, (signs - 1) * weight);
        }
        if (d.size() == 1) {
            return byFactors;
        }
        // f1 * f2 stays the same if the two turn in opposite directions, both change sign, or they change places.
        byFactors -= log2(set.n() * signs * (d.get(0).equals(d.get(1)) ? 2 : 1));
        // However they come about, the terms of each sign are a choice among the N places, with repetition.
        int terms = weight(d, signs) / signs;
        return Math.min(byFactors, signs * log2Arrangements(set.n() + terms - 1, terms, 0));
    }

    /** Returns log2 of the number of ways to put so many +1s and -1s in n places. */
    static double log2Arrangements(int n, int plus, int minus) {
        double sum = 0;
        for (int i = 0; i < plus + minus; i++) {
            sum += log2((n - i) / (double) (i < plus ? i + 1 : i - plus + 1));
        }
        return sum;
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}
