package dev.ntrusves.bench;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import java.util.Random;

/** Random polynomials. */
public final class Operands {
    private Operands() {}

    /** Returns the coefficients of a polynomial with so many +1s and -1s. */
    public static int[] sparse(int n, int plus, int minus, Random random) {
        int[] b = new int[n];
        for (int placed = 0; placed < plus + minus; ) {
            int degree = random.nextInt(n);
            if (b[degree] == 0) {
                b[degree] = placed++ < plus ? 1 : -1;
            }
        }
        return b;
    }

    /** Returns a polynomial of this shape, which outlives the scratch space. */
    static SmallPolynomial small(int n, Shape shape, Random random) {
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            SmallPolynomial b = SmallPolynomial.borrowed(shape, w);
            for (int factor = 0; factor < shape.factors(); factor++) {
                b.setFactor(factor, sparse(n, shape.plus(factor), shape.minus(factor), random), w);
            }
            SmallPolynomial copy = b.copy(w);
            w.keepCopies();
            return copy;
        }
    }
}
