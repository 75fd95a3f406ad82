package dev.ntrusves.internal.sample;

import dev.ntrusves.internal.ct.Workspace;

/**
 * Batcher's merge exchange (Knuth, Algorithm 5.2.2M), arranged so that C2 turns it into vector code.
 *
 * <p>For p = top, top/2, ..., 1 the network orders the pairs (i, i + p) and then, for k = top, top/2, ..., 2p, the
 * pairs (i + p, i + k), always over the i whose bit p is clear. So during a phase the entries with bit p clear are kept
 * in one array and the rest in another, each with that bit cut out of its index. Every pair then has one entry in each
 * array, k/2 places apart, and sliding the second array by as much lines them up: C2 vectorises a loop over two arrays
 * only if it uses one index for both.
 *
 * <p>Timing: no branch or array index depends on the values.
 */
public final class Sort {
    /** The most values that can be sorted. */
    private static final int MAX_COUNT = 2048;
    /** Entry i is i. JDK 17 does not vectorise a loop that computes with its index. */
    private static final int[] INDICES = new int[MAX_COUNT];

    static {
        for (int i = 0; i < MAX_COUNT; i++) {
            INDICES[i] = i;
        }
    }

    private Sort() {}

    /** Sorts the first {@code count} values, 2 to 2048 of them, in ascending signed order. */
    public static void sort(int[] values, int count, Workspace w) {
        int top = Integer.highestOneBit(count - 1);
        int[] clear = w.ints(2 * top);
        int[] set = w.ints(2 * top);
        System.arraycopy(values, 0, clear, 0, top);
        System.arraycopy(values, top, set, 0, count - top);
        for (int p = top; p > 0; p >>= 1) {
            int clearCount = (count >> 1 & -p) + Math.min(count & (2 * p - 1), p);
            int setCount = count - clearCount;
            order(clear, set, 0, setCount);
            int offset = 0;
            for (int k = top; k > p; k >>= 1) {
                System.arraycopy(set, offset, set, k / 2, setCount);
                offset = k / 2;
                order(set, clear, offset, clearCount);
            }
            // Bit p/2 takes over from bit p: entries in which the two bits differ change arrays.
            System.arraycopy(set, offset, set, p / 2, setCount);
            if (p > 1) {
                exchange(clear, set, p / 2, Math.max(clearCount, setCount + p / 2));
                System.arraycopy(set, p / 2, set, 0, count / 2);
            }
        }
        for (int i = 0; i < count; i++) {
            values[i] = ((i & 1) == 0 ? clear : set)[i >> 1];
        }
    }

    /** Leaves the smaller of each pair in {@code low}. Math.min would do, but it is a branch until C2 compiles it. */
    private static void order(int[] low, int[] high, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = low[i];
            int b = high[i];
            int differing = a ^ b;
            int difference = b - a;
            // b < a is the sign of the difference, unless their signs differ: then it is the sign of b.
            int swap = differing & ((difference ^ (differing & (difference ^ b))) >> 31);
            low[i] = a ^ swap;
            high[i] = b ^ swap;
        }
    }

    /** Exchanges the entries whose index has the given bit. */
    private static void exchange(int[] a, int[] b, int bit, int to) {
        int toSign = Integer.numberOfLeadingZeros(bit);
        for (int i = bit; i < to; i++) {
            int x = a[i];
            int y = b[i];
            int swap = (x ^ y) & (INDICES[i] << toSign >> 31);
            a[i] = x ^ swap;
            b[i] = y ^ swap;
        }
    }
}
