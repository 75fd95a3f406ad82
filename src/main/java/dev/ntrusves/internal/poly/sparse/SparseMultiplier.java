package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;

/**
 * What the papers' methods share. Each multiplies a dense a by a sparse b by adding up rotated <em>rows</em>, and they
 * differ only in the tables from which they take them.
 *
 * <p>Timing: memory access and the number of rows follow b.
 */
abstract class SparseMultiplier implements Multiplier {
    final Modulus modulus;

    SparseMultiplier(Modulus modulus) {
        this.modulus = modulus;
    }

    /** Returns how many tables the method holds at a time. */
    abstract int tables();

    /** Builds the tables that do not depend on b. */
    void tabulate(Rows a) {}

    /** Adds a times one factor of b to c. */
    abstract void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w);

    /** Lays a out in scratch space, with the tables that do not depend on b. */
    final Rows load(int[] a, Workspace w) {
        Rows rows = new Rows(a, tables(), w);
        tabulate(rows);
        return rows;
    }

    /** Sets {@code out} to a * b in 0 .. q - 1. A product form is applied as b2 * (b1 * a) + b3 * a. */
    final void multiply(Rows a, SparseOperand b, int[] out, Workspace w) {
        RowSum c = new RowSum(out.length, modulus, w);
        addProduct(a, b, 0, c, w);
        if (b.factors() > 1) {
            c.drain(out);
            addProduct(load(out, w), b, 1, c, w);
            addProduct(a, b, 2, c, w);
        }
        c.drain(out);
    }

    @Override
    public final Dense prepare(int[] h, Workspace w) {
        return new PreparedH(this, new Rows(h, tables(), w).copy());
    }

    @Override
    public final Small prepare(SmallPolynomial bigF, Workspace w) {
        return new PreparedF(this, SparseOperand.of(bigF, w).copy(w));
    }

    /** The key keeps h packed, but no table of it. */
    private record PreparedH(SparseMultiplier method, Rows h) implements Dense {
        @Override
        public void multiply(SmallPolynomial r, int[] out, Workspace w) {
            Rows rows = h.withOwnTables(w);
            method.tabulate(rows);
            method.multiply(rows, SparseOperand.of(r, w), out, w);
        }
    }

    private record PreparedF(SparseMultiplier method, SparseOperand bigF) implements Small {
        @Override
        public void multiply(int[] e, int[] out, Workspace w) {
            method.multiply(method.load(e, w), bigF, out, w);
        }

        @Override
        public void wipe() {
            bigF.wipe();
        }
    }
}
