package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.SmallPolynomial;

/** The sparse side of a product: one polynomial, or the product form b1 * b2 + b3. */
final class SparseOperand {
    private final SparsePolynomial[] factors;

    SparseOperand(SparsePolynomial... factors) {
        this.factors = factors;
    }

    /** Lists the terms of each factor, in scratch space. */
    static SparseOperand of(SmallPolynomial b, Workspace w) {
        SparsePolynomial[] factors = new SparsePolynomial[b.shape().factors()];
        for (int i = 0; i < factors.length; i++) {
            factors[i] = SparsePolynomial.of(b.factor(i, w), b.shape().minus(i) > 0, w);
        }
        return new SparseOperand(factors);
    }

    /** Returns 1 or 3. */
    int factors() {
        return factors.length;
    }

    /** Returns b1, b2 or b3 for 0, 1 or 2. */
    SparsePolynomial factor(int index) {
        return factors[index];
    }

    /** Returns a copy that outlives the scratch space. Its owner wipes it. */
    SparseOperand copy(Workspace w) {
        SparsePolynomial[] copies = new SparsePolynomial[factors.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = factors[i].copy(w);
        }
        return new SparseOperand(copies);
    }

    /** Zeroes the degrees. */
    void wipe() {
        for (SparsePolynomial factor : factors) {
            factor.wipe();
        }
    }
}
