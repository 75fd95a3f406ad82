package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;

/**
 * Lee, Kim, Song and Park, "Sliding Window Method for NTRU", Algorithms 2 and 3: terms of one sign at a distance below
 * the window size are paired, and a pair costs one row of a table.
 *
 * <p>Timing: memory access and the number of rows follow b.
 */
public final class SlidingWindow {
    /** The size that the paper settles on. */
    public static final SlidingWindow DEFAULT = new SlidingWindow(5);

    private final int size;

    /** Takes the paper's w, from 1, which pairs nothing, up to n. */
    public SlidingWindow(int size) {
        if (size < 1) {
            throw new IllegalArgumentException("A window has a size of at least 1, not " + size);
        }
        this.size = size;
    }

    /** As {@link Bailey#multiply}; the cost includes building the tables. */
    public int multiply(int[] a, SparseOperand b, Modulus modulus, int[] out, Workspace w) {
        Rows rows = tabulate(a, w);
        return rows.tables() + b.multiply(rows, new Convolver(b), modulus, out, w);
    }

    /** Builds the tables of a public polynomial once, for many products: the paper's "Enc.2". */
    public Tables tables(int[] a, Workspace w) {
        return new Tables(tabulate(a, w).copy());
    }

    /** Takes the output of Algorithm 2. */
    interface Finding {
        /** Appends a term to b_j: the higher of a pair at distance j, or for j = 0 a separated one. */
        void append(int j, int term);
    }

    /** Algorithm 2, for each sign. It steps from term to term, where the paper scans the zeros between them too. */
    void findPatterns(SparsePolynomial b, Finding found) {
        findPatterns(b, 0, b.plus(), found);
        findPatterns(b, b.plus(), b.weight(), found);
    }

    private void findPatterns(SparsePolynomial b, int from, int to, Finding found) {
        int term = to - 1;
        while (term > from) {
            int distance = b.degree(term) - b.degree(term - 1);
            // A mask, as a branch would be mispredicted. The distance is negative only while a key is being wiped.
            int paired = ((distance - size) & ~distance) >> 31;
            found.append(distance & paired, term);
            term += paired - 1;
        }
        if (term == from) {
            found.append(0, term);
        }
    }

    /** Algorithm 3, lines 1 to 8: slot i gets T_i. */
    private Rows tabulate(int[] a, Workspace w) {
        Rows rows = Rows.of(a, size - 1, w);
        for (int i = 1; i < size; i++) {
            rows.tabulate(i, i);
        }
        return rows;
    }

    /** Algorithm 3, lines 9 to 26. Each row is added as soon as it is found, so the lists are never stored. */
    private final class Convolver implements SparseOperand.Method {
        private final SparseOperand b;

        Convolver(SparseOperand b) {
            this.b = b;
        }

        @Override
        public Rows load(int[] a, Workspace w) {
            return tabulate(a, w);
        }

        @Override
        public int addProduct(Rows a, int factor, RowSum c) {
            SparsePolynomial terms = b.factor(factor);
            findPatterns(terms, (j, term) -> c.add(a, j, terms, term));
            return 0;
        }
    }

    /** A polynomial with its tables, as the hybrid keeps them with a public key. Threads may share it. */
    public final class Tables {
        private final Rows rows;

        private Tables(Rows rows) {
            this.rows = rows;
        }

        /** As {@link Bailey#multiply}, with the tabulated polynomial as a. */
        public int multiply(SparseOperand b, Modulus modulus, int[] out, Workspace w) {
            return b.multiply(rows, new Convolver(b), modulus, out, w);
        }

        /** Returns the memory that the polynomial and its tables take. */
        public int bytes() {
            return rows.lanes().length;
        }
    }
}
