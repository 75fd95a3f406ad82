package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;

/**
 * Pattern multiplication, Algorithms 1 and 2 of Buchmann, Döring and Lindner: all neighbouring terms of one sign are
 * paired, and one table at a time is built, for the distances that recur. An instance is the pattern lists of an
 * operand, which the hybrid keeps with a private key. Threads may share it.
 *
 * <p>Timing: memory access and the number of rows follow b.
 */
public final class Patterns implements SparseOperand.Method {
    /** The slot of the pattern polynomial P. */
    private static final int P = 1;

    private final SparseOperand b;
    private final PatternLists[] lists;

    private Patterns(SparseOperand b, PatternLists[] lists) {
        this.b = b;
        this.lists = lists;
    }

    /** Algorithm 1, pattern finding, for each factor of an operand with n coefficients. The result is scratch space. */
    public static Patterns find(SparseOperand b, int n, Workspace w) {
        PatternLists[] lists = new PatternLists[b.factors()];
        for (int i = 0; i < lists.length; i++) {
            lists[i] = PatternLists.find(b.factor(i), n, w);
        }
        return new Patterns(b, lists);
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
    public int addProduct(Rows a, int factor, RowSum c) {
        PatternLists found = lists[factor];
        for (int i = 0; i < found.repeated(); i++) {
            // Lines 3 to 9. P is a + X^-length * a, whatever the prose says, so it turns by the higher degree.
            a.tabulate(P, found.length(i));
            addList(a, P, factor, found.length(i), c);
        }
        addList(a, 0, factor, 0, c); // lines 10 to 12
        return found.repeated();
    }

    private void addList(Rows a, int slot, int factor, int length, RowSum c) {
        PatternLists found = lists[factor];
        SparsePolynomial terms = b.factor(factor);
        for (int term = found.first(length); term != PatternLists.END; term = found.next(term)) {
            c.add(a, slot, terms, term);
        }
    }

    /** Returns a copy that outlives the scratch space and the operand. Its owner wipes it. */
    public Patterns copy(Workspace w) {
        PatternLists[] copies = new PatternLists[lists.length];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = lists[i].copy(w);
        }
        return new Patterns(b.copy(w), copies);
    }

    /** Zeroes the lists and their operand. A product that overlaps this still ends, with a useless result. */
    public void wipe() {
        b.wipe();
        for (PatternLists factor : lists) {
            factor.wipe();
        }
    }
}
