package dev.ntrusves.bench.papers;

import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.SparseOperand;
import dev.ntrusves.internal.poly.sparse.SparsePolynomial;
import java.util.Random;

/** Random binary polynomials of a given weight. */
final class BinaryOperands {
    private BinaryOperands() {}

    static SvesParameters parameters(String set) {
        return (SvesParameters) Catalog.builtIn().parameters(set);
    }

    static int[] coefficients(int n, int ones, Random random) {
        int[] b = new int[n];
        for (int placed = 0; placed < ones; ) {
            int degree = random.nextInt(n);
            placed += 1 - b[degree];
            b[degree] = 1;
        }
        return b;
    }

    /** Returns a blinding polynomial of a simple set, in scratch space. */
    static SparseOperand blinding(SvesParameters set, Random random, Workspace w) {
        return SparseOperand.of(
                SparsePolynomial.of(coefficients(set.n(), set.dr().get(0), random), w));
    }
}
