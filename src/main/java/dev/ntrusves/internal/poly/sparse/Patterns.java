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
    PatternLists lists(SparseOperand b, int factor, Workspace w) {
        return PatternLists.find(b.factor(factor), w);
    }

    /** Algorithm 2. */
    @Override
    final void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w) {
        SparsePolynomial terms = b.factor(factor);
        PatternLists lists = lists(b, factor, w);
        for (int set = lists.recurring(); set != 0; set &= set - 1) {
            // Lines 3 to 9. P is a + X^-length * a, whatever the prose says, so it turns by the higher degree.
            int length = Integer.numberOfTrailingZeros(set);
            a.tabulate(P, length);
            for (int term = lists.first(length); term != PatternLists.END; term = lists.next(term)) {
                c.add(a, P, terms, term);
            }
        }
        addSingles(a, terms, lists, c);
    }

    /** Lines 10 to 12, for the pairs that have no table and the terms that have no partner. */
    private static void addSingles(Rows a, SparsePolynomial b, PatternLists lists, RowSum c) {
        for (int set = lists.others(); set != 0; set &= set - 1) {
            int length = Integer.numberOfTrailingZeros(set);
            for (int term = lists.first(length); term != PatternLists.END; term = lists.next(term)) {
                c.add(a, 0, b, term);
                c.add(a, 0, b, term - 1);
            }
        }
        if (b.plus() % 2 != 0) {
            c.add(a, 0, b, 0);
        }
        if ((b.weight() - b.plus()) % 2 != 0) {
            c.add(a, 0, b, b.plus());
        }
    }
}
