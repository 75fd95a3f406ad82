package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;

/**
 * Bailey, Coffin, Elbirt, Silverman and Woodbury, "NTRU in Constrained Devices", Algorithm 1: one rotated row of a for
 * each term of b. Its three loops over the factors of a product form are in {@link SparseMultiplier#multiply}.
 */
final class Bailey extends SparseMultiplier {
    Bailey(Modulus modulus) {
        super(modulus);
    }

    @Override
    int tables() {
        return 0;
    }

    @Override
    void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w) {
        SparsePolynomial terms = b.factor(factor);
        for (int term = 0; term < terms.weight(); term++) {
            c.add(a, 0, terms, term);
        }
    }
}
