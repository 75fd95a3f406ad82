package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;

/**
 * Pattern multiplication, Algorithms 1 and 2 of Buchmann, Döring and Lindner: all neighbouring terms of one sign are
 * paired, and one table at a time is built, for the distances that recur.
 */
class Patterns extends SparseMultiplier {
    /** The slot of the pattern polynomial P. */
    private static final int P = 1;

    Patterns(Modulus modulus) {
        super(modulus);
    }

    @Override
    final int tables() {
        return 1;
    }

    /** Algorithm 1, pattern finding. */
    PatternLists lists(SparseOperand b, int factor, int n, Workspace w) {
        return PatternLists.find(b.factor(factor), n, w);
    }

    /** Algorithm 2. */
    @Override
    final void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w) {
        PatternLists lists = lists(b, factor, a.n(), w);
        for (int i = 0; i < lists.repeated(); i++) {
            // Lines 3 to 9. P is a + X^-length * a, whatever the prose says, so it turns by the higher degree.
            a.tabulate(P, lists.length(i));
            addList(a, P, b.factor(factor), lists, lists.length(i), c);
        }
        addList(a, 0, b.factor(factor), lists, 0, c); // lines 10 to 12
    }

    private static void addList(Rows a, int slot, SparsePolynomial b, PatternLists lists, int length, RowSum c) {
        for (int term = lists.first(length); term != PatternLists.END; term = lists.next(term)) {
            c.add(a, slot, b, term);
        }
    }
}
