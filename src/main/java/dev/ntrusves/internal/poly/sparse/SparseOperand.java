package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;

/** The sparse side of a product: one polynomial, or the product form b1 * b2 + b3. */
public final class SparseOperand {
    private final SparsePolynomial[] factors;

    private SparseOperand(SparsePolynomial... factors) {
        this.factors = factors;
    }

    /** Returns b itself. */
    public static SparseOperand of(SparsePolynomial b) {
        return new SparseOperand(b);
    }

    /** Returns b1 * b2 + b3. */
    public static SparseOperand product(SparsePolynomial b1, SparsePolynomial b2, SparsePolynomial b3) {
        return new SparseOperand(b1, b2, b3);
    }

    /** Returns 1 or 3. */
    public int factors() {
        return factors.length;
    }

    /** Returns b1, b2 or b3 for 0, 1 or 2. */
    public SparsePolynomial factor(int index) {
        return factors[index];
    }

    /** Returns a copy that outlives the scratch space. Its owner wipes it. */
    public SparseOperand copy(Workspace w) {
        SparsePolynomial[] copies = new SparsePolynomial[factors.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = factors[i].copy(w);
        }
        return new SparseOperand(copies);
    }

    /** Zeroes the degrees. */
    public void wipe() {
        for (SparsePolynomial factor : factors) {
            factor.wipe();
        }
    }

    /** Multiplies by a method; a product form as b2 * (b1 * a) + b3 * a. Returns the rows spent beyond loading a. */
    int multiply(Rows a, Method method, Modulus modulus, int[] out, Workspace w) {
        RowSum c = new RowSum(out.length, modulus, w);
        int tables = method.addProduct(a, 0, c);
        if (factors.length > 1) {
            c.drain(out);
            Rows partial = method.load(out, w);
            tables += partial.tables() + method.addProduct(partial, 1, c) + method.addProduct(a, 2, c);
        }
        c.drain(out);
        return tables + c.rows();
    }

    /** What sets one paper's algorithm apart from another's. */
    interface Method {
        /** Lays out a dense polynomial, with the tables that do not depend on the sparse one. */
        Rows load(int[] a, Workspace w);

        /** Adds a times one factor to c, and returns the number of tables built on the way. */
        int addProduct(Rows a, int factor, RowSum c);
    }
}
