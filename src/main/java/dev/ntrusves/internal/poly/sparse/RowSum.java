package dev.ntrusves.internal.poly.sparse;

import static dev.ntrusves.internal.poly.sparse.Lanes.ONES;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;
import java.util.Arrays;

/**
 * A sum of rotated rows modulo q: the one primitive under every sparse multiplier.
 *
 * <p>Rows are added and subtracted as whole words of {@link Lanes}. Each copy of a that goes in widens the range of a
 * lane's true value by less than q, and the pending sum is reduced into the total before that range reaches 2^16.
 */
class RowSum {
    private static final long EVEN_LANES = 0x0000ffff0000ffffL;

    private final int q;
    private final int capacity;
    private final long[] pending;
    /** Each lane in 0 .. q - 1. */
    private final byte[] total;

    /** The copies of a that are pending, of either sign. */
    private int copies;

    private int negativeCopies;

    /** Starts from zero. Takes a q below 2^15. */
    RowSum(int n, Modulus modulus, Workspace w) {
        q = modulus.q();
        capacity = 0xffff / q;
        pending = w.longs(Lanes.words(n));
        total = w.bytes(Long.BYTES * pending.length);
    }

    /** Adds the polynomial of a slot, rotated by the degree of a term of b and with its sign. */
    void add(Rows a, int slot, SparsePolynomial b, int term) {
        int more = 1 + (-slot >>> 31); // a table holds two copies
        if (copies + more > capacity) {
            settle();
        }
        copies += more;
        int start = a.start(b.degree(term));
        if (b.isNegative(term)) {
            negativeCopies += more;
            subtractRow(a.lanes(slot), start, pending);
        } else {
            addRow(a.lanes(slot), start, pending);
        }
    }

    private static void addRow(byte[] row, int start, long[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] += Lanes.word(row, start + 8 * k);
        }
    }

    private static void subtractRow(byte[] row, int start, long[] sum) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] -= Lanes.word(row, start + 8 * k);
        }
    }

    /** Writes the sum, in 0 .. q - 1, and starts from zero again. */
    void drain(int[] out) {
        settle();
        Lanes.unpack(total, out);
        Arrays.fill(total, (byte) 0);
    }

    private void settle() {
        // This multiple of q makes every lane's true value non-negative, and so repays what lanes have borrowed.
        long bias = ONES * q * negativeCopies;
        if (Integer.bitCount(q) == 1) {
            addMasked(pending, bias, (q - 1) * ONES, total);
        } else {
            reduceBelowTwiceQ(pending, bias, q);
            reduceOnce(pending, q);
            addReduced(pending, q, total);
        }
        copies = 0;
        negativeCopies = 0;
    }

    private static void addMasked(long[] sum, long bias, long mask, byte[] total) {
        for (int k = 0; k < sum.length; k++) {
            Lanes.setWord(total, 8 * k, (Lanes.word(total, 8 * k) + ((sum[k] + bias) & mask)) & mask);
            sum[k] = 0;
        }
    }

    /** Barrett reduction, with the quotients of the even and of the odd lanes estimated in 32 bits each. */
    private static void reduceBelowTwiceQ(long[] sum, long bias, int q) {
        long reciprocal = (1L << 16) / q;
        for (int k = 0; k < sum.length; k++) {
            long x = sum[k] + bias;
            long even = (((x & EVEN_LANES) * reciprocal) >>> 16) & EVEN_LANES;
            long odd = (((x >>> 16) & EVEN_LANES) * reciprocal) & ~EVEN_LANES;
            sum[k] = x - (even | odd) * q;
        }
    }

    private static void reduceOnce(long[] sum, int q) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] = lessQ(sum[k], q);
        }
    }

    private static void addReduced(long[] sum, int q, byte[] total) {
        for (int k = 0; k < sum.length; k++) {
            Lanes.setWord(total, 8 * k, lessQ(Lanes.word(total, 8 * k) + sum[k], q));
            sum[k] = 0;
        }
    }

    /** Takes q from each lane that reaches it. The lanes are below 2q, so adding 2^15 - q shows which in bit 15. */
    private static long lessQ(long x, int q) {
        return x - ((x + (0x8000 - q) * ONES) >>> 15 & ONES) * q;
    }
}
