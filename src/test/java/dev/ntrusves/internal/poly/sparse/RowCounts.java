package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.Modulus;
import java.util.List;

/**
 * The work of one sparse product, counted as the multiplier asks for it. The benchmarks borrow this class.
 *
 * <p>Each method takes the coefficients of the sparse operand, or those of the three factors of a product form.
 *
 * @param rows the rows that were added to the sum
 * @param tables the tables that were built, each of which costs as much as a row
 */
public record RowCounts(int rows, int tables) {
    /** No count depends on it. */
    private static final Modulus Q = new Modulus(2048);

    /** Returns the papers' figure. */
    public int total() {
        return rows + tables;
    }

    public static RowCounts bailey(int[]... b) {
        return count(new Bailey(Q), false, b);
    }

    /** Takes the paper's w, from 1, which pairs nothing. */
    public static RowCounts slidingWindow(int size, int[]... b) {
        if (size < 1) {
            throw new IllegalArgumentException("A window has a size of at least 1, got " + size);
        }
        return count(new SlidingWindow(Q, size), false, b);
    }

    /** Counts the default window, where the key has kept the tables of the dense operand. */
    public static RowCounts keptTables(int[]... b) {
        return count(new SlidingWindow(Q, SlidingWindow.DEFAULT_SIZE), true, b);
    }

    public static RowCounts patterns(int[]... b) {
        return count(new Patterns(Q), false, b);
    }

    private static RowCounts count(SparseMultiplier method, boolean kept, int[]... b) {
        int n = b[0].length;
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            Counter counter = new Counter(method, n, w);
            Rows a = kept ? method.load(w.polynomial(), w).copy() : counter.load(w.polynomial(), w);
            counter.multiply(a, Operands.of(List.of(b), w), w.polynomial(), w);
            return new RowCounts(counter.added, counter.built);
        }
    }

    /** Runs a method on rows and a sum that count, and compute nothing. */
    private static final class Counter extends SparseMultiplier {
        private final SparseMultiplier method;
        private final Rows countingRows;
        private final RowSum countingSum;
        private int added;
        private int built;

        Counter(SparseMultiplier method, int n, Workspace w) {
            super(Q);
            this.method = method;
            countingRows = new Rows(w.polynomial(), 0, w) {
                @Override
                void tabulate(int slot, int distance) {
                    built++;
                }
            };
            countingSum = new RowSum(n, Q, w) {
                @Override
                void add(Rows a, int slot, SparsePolynomial b, int term) {
                    added++;
                }
            };
        }

        @Override
        int tables() {
            return method.tables();
        }

        @Override
        void tabulate(Rows a) {
            method.tabulate(countingRows);
        }

        @Override
        void addProduct(Rows a, SparseOperand b, int factor, RowSum c, Workspace w) {
            method.addProduct(countingRows, b, factor, countingSum, w);
        }
    }
}
