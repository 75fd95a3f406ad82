package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;

/**
 * Bailey, Coffin, Elbirt, Silverman and Woodbury, "NTRU in Constrained Devices", Algorithm 1: one rotated row of a for
 * each term of b. Its three loops over the factors of a product form are in {@link SparseOperand#multiply}.
 *
 * <p>Timing: memory access follows b.
 */
public final class Bailey implements SparseOperand.Method {
    private final SparseOperand b;

    private Bailey(SparseOperand b) {
        this.b = b;
    }

    /**
     * Sets {@code out}, which may be {@code a}, to a * b. Both have coefficients in 0 .. q - 1.
     *
     * @return the cost in rows, which are passes of n additions
     */
    public static int multiply(int[] a, SparseOperand b, Modulus modulus, int[] out, Workspace w) {
        Bailey method = new Bailey(b);
        return b.multiply(method.load(a, w), method, modulus, out, w);
    }

    @Override
    public Rows load(int[] a, Workspace w) {
        return Rows.of(a, 0, w);
    }

    @Override
    public int addProduct(Rows a, int factor, RowSum c) {
        SparsePolynomial terms = b.factor(factor);
        for (int term = 0; term < terms.weight(); term++) {
            c.add(a, 0, terms, term);
        }
        return 0;
    }
}
