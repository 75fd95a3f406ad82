package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.support.PlainSves;
import java.lang.reflect.Constructor;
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
        return new SparseOperand(factors.stream()
                .map(factor -> SparsePolynomial.of(factor, true, w))
                .toArray(SparsePolynomial[]::new));
    }

    /** Returns the operand as a key holds it, even where no parameter set could have its weights. */
    static SmallPolynomial small(List<int[]> factors, Workspace w) {
        try {
            Constructor<Shape> shape = Shape.class.getDeclaredConstructor(int[].class, int[].class);
            shape.setAccessible(true);
            SmallPolynomial b = SmallPolynomial.borrowed(shape.newInstance(counts(factors, 1), counts(factors, -1)), w);
            for (int i = 0; i < factors.size(); i++) {
                b.setFactor(i, factors.get(i), w);
            }
            return b;
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static int[] counts(List<int[]> factors, int value) {
        return factors.stream()
                .mapToInt(factor -> PlainSves.count(factor, value))
                .toArray();
    }
}
