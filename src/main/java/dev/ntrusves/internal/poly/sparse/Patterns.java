package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;

/**
 * Pattern multiplication, Algorithms 1 and 2 of Buchmann, Doering and Lindner: all neighbouring terms of one sign are
 * paired, and one table at a time is built, for the distances that occur. An instance is the pattern lists of an
 * operand, which the hybrid keeps with a private key. Threads may share it.
 *
 * <p>Timing: memory access and the number of rows follow b.
 */
public final class Patterns implements SparseOperand.Method {
    /** The slot of the pattern polynomial P. */
    private static final int P = 1;

    private final SparseOperand b;
    private final Lists[] lists;

    private Patterns(SparseOperand b, Lists[] lists) {
        this.b = b;
        this.lists = lists;
    }

    /** Algorithm 1, pattern finding, for each factor of an operand with n coefficients. The result is scratch space. */
    public static Patterns find(SparseOperand b, int n, Workspace w) {
        Lists[] lists = new Lists[b.factors()];
        for (int i = 0; i < lists.length; i++) {
            SparsePolynomial factor = b.factor(i);
            lists[i] = Lists.empty(factor, n, w);
            find(factor, 0, factor.plus(), lists[i]);
            find(factor, factor.plus(), factor.weight(), lists[i]);
        }
        return new Patterns(b, lists);
    }

    private static void find(SparsePolynomial b, int from, int to, Lists lists) {
        int index = to - 1;
        for (; index > from; index -= 2) {
            lists.file(b.degree(index) - b.degree(index - 1), index);
        }
        if (index == from) {
            lists.file(0, index);
        }
    }

    /** Both algorithms, as {@link Bailey#multiply}; the cost includes building the tables. */
    public static int multiply(int[] a, SparseOperand b, Modulus modulus, int[] out, Workspace w) {
        return find(b, a.length, w).multiply(a, modulus, out, w);
    }

    /** Algorithm 2 alone, as {@link Bailey#multiply} with these lists as b. */
    public int multiply(int[] a, Modulus modulus, int[] out, Workspace w) {
        return b.multiply(load(a, w), this, modulus, out, w);
    }

    @Override
    public Rows load(int[] a, Workspace w) {
        return Rows.of(a, 1, w);
    }

    @Override
    public int addProduct(Rows a, int factor, RowSum c, Workspace w) {
        Lists found = lists[factor];
        int before = a.tables();
        for (int i = 0; i < found.used(); i++) {
            int length = found.distance(i);
            if (length > 0) {
                // Lines 3 to 9. P is a + X^-length * a, whatever the prose says, so it turns by the higher degree.
                a.tabulate(P, length);
                found.addRows(length, a, P, c);
            }
        }
        found.addRows(0, a, 0, c); // lines 10 to 12
        return a.tables() - before;
    }

    /** Returns a copy that outlives the scratch space and the operand. Its owner wipes it. */
    public Patterns copy() {
        SparseOperand kept = b.copy();
        Lists[] copies = new Lists[lists.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = lists[i].copy(kept.factor(i));
        }
        return new Patterns(kept, copies);
    }

    /** Zeroes the lists and their operand. A product that overlaps this still ends, with a useless result. */
    public void wipe() {
        b.wipe();
        for (Lists factor : lists) {
            factor.wipe();
        }
    }
}
