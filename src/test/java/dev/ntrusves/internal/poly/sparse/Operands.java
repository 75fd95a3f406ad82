package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Workspace;
import java.util.List;
import java.util.Random;

/** Sparse polynomials for the tests. */
final class Operands {
    private Operands() {}

    static int[] random(int n, int plus, int minus, Random random) {
        int[] b = new int[n];
        for (int placed = 0; placed < plus + minus; ) {
            int degree = random.nextInt(n);
            if (b[degree] == 0) {
                b[degree] = placed++ < plus ? 1 : -1;
            }
        }
        return b;
    }

    static int[] ones(int n, int... degrees) {
        int[] b = new int[n];
        for (int degree : degrees) {
            b[degree] = 1;
        }
        return b;
    }

    static SparseOperand of(List<int[]> factors, Workspace w) {
        List<SparsePolynomial> b =
                factors.stream().map(factor -> SparsePolynomial.of(factor, w)).toList();
        return b.size() == 1 ? SparseOperand.of(b.get(0)) : SparseOperand.product(b.get(0), b.get(1), b.get(2));
    }
}
