package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * A binary or ternary polynomial as the degrees of its terms: those of the +1s ascending, then those of the -1s
 * ascending. A <em>term</em> is an index into that sequence.
 *
 * <p>Timing: memory access follows the polynomial, here and in everything that takes one.
 */
final class SparsePolynomial {
    private final int[] degrees;
    private final int plus;
    private final int weight;

    private SparsePolynomial(int[] degrees, int plus, int weight) {
        this.degrees = degrees;
        this.plus = plus;
        this.weight = weight;
    }

    /** Lists coefficients that are each -1, 0 or 1, in scratch space. */
    static SparsePolynomial of(int[] coefficients, Workspace w) {
        int[] degrees = w.ints(coefficients.length + 1);
        int[] negative = w.ints(coefficients.length + 1);
        int plus = 0;
        int minus = 0;
        // Every degree is written and few are kept, because a test of each coefficient would be mispredicted.
        for (int i = 0; i < coefficients.length; i++) {
            degrees[plus] = i;
            negative[minus] = i;
            plus += -coefficients[i] >>> 31;
            minus += coefficients[i] >>> 31;
        }
        System.arraycopy(negative, 0, degrees, plus, minus);
        return new SparsePolynomial(degrees, plus, plus + minus);
    }

    /** Returns the number of terms. */
    int weight() {
        return weight;
    }

    /** Returns the degree of a term. */
    int degree(int term) {
        return degrees[term];
    }

    /** Returns the number of +1s, which is also the first negative term. */
    int plus() {
        return plus;
    }

    boolean isNegative(int term) {
        return term >= plus;
    }

    SparsePolynomial copy(Workspace w) {
        return new SparsePolynomial(w.copyOut(degrees), plus, weight);
    }

    void wipe() {
        Wipe.wipe(degrees);
    }
}
