package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Turns a position list into coefficients. For f1 * f2 + f3 that is f3 plus one rotation of f2 for each term of f1; the
 * factors are so light that this beats a transform.
 *
 * <p>The work is bit-sliced: each coefficient has one word, and each bit of it is a <em>lane</em> that serves one
 * position. A step that depends on one binary digit of the positions is then the same masked loop for all lanes.
 *
 * <p>Timing: no branch or index depends on the positions.
 */
public final class ProductForm {
    /** A term of f1 takes two lanes: one in the lower half for the +1s of f2, and one in the upper half for its -1s. */
    private static final int TERMS = Integer.SIZE;

    private static final long LOWER = (1L << TERMS) - 1;
    private static final int LOW_DIGITS = 5;
    private static final int RUN = 1 << LOW_DIGITS;
    /** Enough for any n, and for any position that a key can hold. */
    private static final int DIGITS = 16;

    private ProductForm() {}

    /** Sets {@code out} to the polynomial of a position list that has no position twice in one factor. */
    public static void expand(int[] positions, Shape shape, int[] out, Workspace w) {
        int n = out.length;
        int[] f2 = w.polynomial();
        factor(positions, shape, 1, f2, w);
        factor(positions, shape, 2, out, w);
        long[] lanes = w.longs(n);
        long[] rotated = w.longs(n);
        long[] digits = w.longs(DIGITS);
        for (int from = 0; from < shape.weight(0); from += TERMS) {
            int count = Math.min(TERMS, shape.weight(0) - from);
            long used = lowest(count);
            spread(f2, used, lanes);
            slice(positions, from, count, digits);
            for (int digit = 0; 1 << digit < n; digit++) {
                System.arraycopy(lanes, 0, rotated, 1 << digit, n - (1 << digit));
                System.arraycopy(lanes, n - (1 << digit), rotated, 0, 1 << digit);
                select(digits[digit] | digits[digit] << TERMS, rotated, lanes);
            }
            long plus = used & lowest(shape.plus(0) - from);
            add(lanes, (used & ~plus) | plus << TERMS, out);
        }
    }

    /** Sets {@code out} to one factor. A position beyond the end is dropped, and two alike add up. */
    static void factor(int[] positions, Shape shape, int factor, int[] out, Workspace w) {
        int runs = (out.length + RUN - 1) / RUN;
        long[] digits = w.longs(DIGITS);
        long[] low = w.longs(RUN);
        long[] high = w.longs(2 * Integer.highestOneBit(runs));
        long[] lanes = w.longs(runs * RUN);
        Wipe.wipe(out);
        for (int from = 0; from < shape.weight(factor); from += Long.SIZE) {
            int count = Math.min(Long.SIZE, shape.weight(factor) - from);
            slice(positions, shape.start(factor) + from, count, digits);
            long inRange = lowest(count);
            for (int digit = LOW_DIGITS + Integer.numberOfTrailingZeros(high.length); digit < DIGITS; digit++) {
                inRange &= ~digits[digit];
            }
            decode(inRange, digits, 0, low);
            decode(inRange, digits, LOW_DIGITS, high);
            for (int run = 0; run < runs; run++) {
                intersect(high[run], low, lanes, run * RUN);
            }
            add(lanes, lowest(count) & ~lowest(shape.plus(factor) - from), out);
        }
    }

    /** Returns the first {@code count} lanes; none if that is negative, and all if it is above 64. */
    private static long lowest(int count) {
        return count >= Long.SIZE ? -1 : (1L << Math.max(count, 0)) - 1;
    }

    /**
     * Lane j of {@code digits[d]} becomes binary digit d of position {@code from + j}. The words hold four matrices of
     * 16 by 16 bits, a position in each row, which are transposed by exchanging ever smaller blocks.
     */
    private static void slice(int[] positions, int from, int count, long[] digits) {
        Wipe.wipe(digits);
        for (int j = 0; j < count; j++) {
            digits[j & (DIGITS - 1)] |= (long) positions[from + j] << (j & -DIGITS);
        }
        long mask = 0x00ff00ff00ff00ffL;
        for (int size = DIGITS / 2; size > 0; size >>= 1, mask ^= mask << size) {
            for (int pair = 0; pair < DIGITS / 2; pair++) {
                int row = pair + (pair & -size);
                long change = (digits[row] >>> size ^ digits[row + size]) & mask;
                digits[row] ^= change << size;
                digits[row + size] ^= change;
            }
        }
    }

    /** Entry v of the table becomes those of the lanes whose digits, from {@code first} on, spell v. */
    private static void decode(long lanes, long[] digits, int first, long[] table) {
        table[0] = lanes;
        for (int size = 1, digit = first; size < table.length; size *= 2, digit++) {
            for (int v = 0; v < size; v++) {
                table[size + v] = table[v] & digits[digit];
                table[v] &= ~digits[digit];
            }
        }
    }

    private static void intersect(long high, long[] low, long[] lanes, int at) {
        for (int v = 0; v < RUN; v++) {
            lanes[at + v] = high & low[v];
        }
    }

    /** Puts the +1s of a factor in the used lanes of the lower half, and its -1s in those of the upper half. */
    private static void spread(int[] factor, long used, long[] lanes) {
        long both = used | used << TERMS;
        for (int i = 0; i < lanes.length; i++) {
            long coefficient = factor[i];
            lanes[i] = -(coefficient & 1) & (coefficient >> 1 ^ LOWER) & both;
        }
    }

    private static void select(long mask, long[] source, long[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] ^= mask & (target[i] ^ source[i]);
        }
    }

    /** Adds 1 for each lane that is set, or -1 if it is one of the negative lanes. */
    private static void add(long[] lanes, long negative, int[] out) {
        int bias = Long.bitCount(negative);
        for (int i = 0; i < out.length; i++) {
            out[i] += Long.bitCount(lanes[i] ^ negative) - bias;
        }
    }
}
