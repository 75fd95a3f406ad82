package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;

/**
 * Lee, Kim, Song and Park, "Sliding Window Method for NTRU", Algorithms 2 and 3: terms of one sign at a distance below
 * the window size are paired, and a pair costs one row of a table.
 */
final class SlidingWindow extends SparseMultiplier {
    /** The size that the paper settles on. */
    static final int DEFAULT_SIZE = 5;

    private final int size;

    /** Takes the paper's w, from 1, which pairs nothing, up to n. */
    SlidingWindow(Modulus modulus, int size) {
        super(modulus);
        this.size = size;
    }

    @Override
    int tables() {
        return size - 1;
    }

    /** Algorithm 3, lines 1 to 8: slot i gets T_i. */
    @Override
    void tabulate(Rows a) {
        for (int i = 1; i < size; i++) {
            a.tabulate(i, i);
        }
    }

    /** Algorithm 2 and lines 9 to 26 of Algorithm 3. Each row is added as it is found, so no list is stored. */
    @Override
    void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w) {
        SparsePolynomial terms = b.factor(factor);
        addTerms(a, terms, 0, terms.plus(), c);
        addTerms(a, terms, terms.plus(), terms.weight(), c);
    }

    /** Steps from term to term, where the paper scans the zeros between them too. */
    private void addTerms(Rows a, SparsePolynomial b, int from, int to, RowSum c) {
        int term = to - 1;
        while (term > from) {
            int distance = b.degree(term) - b.degree(term - 1);
            // The mask of 0 <= distance < size, as a branch would be mispredicted. It is negative only during a wipe.
            int paired = ((distance - size) & ~distance) >> 31;
            c.add(a, distance & paired, b, term);
            term += paired - 1;
        }
        if (term == from) {
            c.add(a, 0, b, term);
        }
    }
}
