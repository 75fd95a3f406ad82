package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;
import java.util.Arrays;

/**
 * A sum of rotated rows modulo q: the one primitive under every sparse multiplier.
 *
 * <p>Rows are added in 16 bits. For a power of two the overflow is harmless. Otherwise each copy of a that goes in
 * widens the range of the true sum by less than q, and the sum is moved to the output before that range reaches 2^16.
 */
final class RowSum {
    private static final int RECIPROCAL_BITS = 17;

    private final int q;
    private final int capacity;
    private final int[] out;
    private final short[] sum;

    /** The copies of a in {@link #sum}, of either sign. */
    private int copies;

    private int negativeCopies;
    private int rows;

    /** Starts from zero. Takes a q in 3 .. 2^15 - 1. */
    RowSum(Modulus modulus, int[] out, Workspace w) {
        this.q = modulus.q();
        this.capacity = Integer.bitCount(q) == 1 ? Integer.MAX_VALUE : 0xffff / q;
        this.out = out;
        this.sum = w.shorts(out.length);
        Arrays.fill(out, 0);
    }

    /** Adds the polynomial of a slot, rotated by the degree of a term of b and with its sign. */
    void add(Rows a, int slot, SparsePolynomial b, int term) {
        int more = slot == 0 ? 1 : 2;
        if (copies + more > capacity) {
            finish();
            clear();
        }
        copies += more;
        rows++;
        int start = a.start(slot, b.degree(term));
        if (b.isNegative(term)) {
            negativeCopies += more;
            subtractRow(a.entries(), start, sum);
        } else {
            addRow(a.entries(), start, sum);
        }
    }

    private static void addRow(char[] row, int start, short[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] = (short) (sum[k] + row[start + k]);
        }
    }

    private static void subtractRow(char[] row, int start, short[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] = (short) (sum[k] - row[start + k]);
        }
    }

    /** Leaves the total in the output, in 0 .. q - 1. */
    void finish() {
        widen(sum, negativeCopies * q, out);
        reduce(out, q);
    }

    /** Starts from zero again. */
    void restart() {
        clear();
        Arrays.fill(out, 0);
    }

    private void clear() {
        Arrays.fill(sum, (short) 0);
        copies = 0;
        negativeCopies = 0;
    }

    /** The bias is a multiple of q that lifts the true sum into 0 .. 2^16 - 1. */
    private static void widen(short[] sum, int bias, int[] out) {
        for (int k = 0; k < sum.length; k++) {
            out[k] += (sum[k] + bias) & 0xffff;
        }
    }

    /** Barrett reduction of values below 2^16 + q. Unlike {@link Modulus} it needs only 32 bits, and so vectorises. */
    private static void reduce(int[] out, int q) {
        int reciprocal = (1 << RECIPROCAL_BITS) / q;
        for (int k = 0; k < out.length; k++) {
            int r = out[k] - q * (out[k] * reciprocal >>> RECIPROCAL_BITS) - q;
            out[k] = r + (q & (r >> 31));
        }
    }

    /** Returns how many rows have been added. */
    int rows() {
        return rows;
    }
}
