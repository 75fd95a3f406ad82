package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Computes f1 * f2 + f3 as f3 plus one rotation of the heavier of f1 and f2 for each term of the lighter. The factors
 * are so light that this beats a transform. ProductFormTest holds it to the plain form.
 *
 * <p>The work is bit-sliced: each coefficient has one word, and each bit of it is a <em>lane</em> that serves one
 * position. A step that depends on one binary digit of the positions is then the same masked loop for all lanes.
 *
 * <p>Timing: no branch or index depends on the positions.
 */
final class Rotations {
    /** A term takes two lanes: one in the lower half for the +1s of what it rotates, one in the upper for the -1s. */
    private static final int TERMS = Integer.SIZE / 2;

    private static final int LOWER = (1 << TERMS) - 1;
    private static final int LOW_DIGITS = 5;
    private static final int RUN = 1 << LOW_DIGITS;
    /** Enough for any n, and for any position that a key can hold. */
    private static final int DIGITS = 16;

    private final int[] positions;
    private final int[] groups;
    private final int n;
    private final int[] digits;
    private final int[] low;
    private final int[] high;
    /** Whole runs, of which the first n words count. */
    private final int[] lanes;

    Rotations(int[] positions, int[] groups, int n, Workspace w) {
        this.positions = positions;
        this.groups = groups;
        this.n = n;
        int runs = (n + RUN - 1) / RUN;
        digits = w.ints(DIGITS);
        low = w.ints(RUN);
        high = w.ints(Integer.highestOneBit(2 * runs - 1));
        lanes = w.ints(runs * RUN);
    }

    void expand(int[] out, Workspace w) {
        int lighter = groups[2] <= groups[4] - groups[2] ? 0 : 1;
        int[] heavier = w.ints(n);
        int[] rotated = w.ints(n);
        addFactor(1 - lighter, heavier);
        Wipe.wipe(out);
        addFactor(2, out);
        for (int from = groups[2 * lighter], end = groups[2 * lighter + 2]; from < end; from += TERMS) {
            int count = Math.min(TERMS, end - from);
            int used = lowest(count);
            spread(heavier, used | used << TERMS, lanes);
            slice(from, count);
            rotate(rotated);
            int plus = used & lowest(groups[2 * lighter + 1] - from);
            add(lanes, (used & ~plus) | plus << TERMS, out);
        }
    }

    /** Rotates both lanes of each term by its position. */
    private void rotate(int[] rotated) {
        for (int digit = 0; 1 << digit < n; digit++) {
            System.arraycopy(lanes, 0, rotated, 1 << digit, n - (1 << digit));
            System.arraycopy(lanes, n - (1 << digit), rotated, 0, 1 << digit);
            select(digits[digit] | digits[digit] << TERMS, rotated, lanes);
        }
    }

    /** Adds one factor to {@code out}. A position beyond the end is dropped. */
    void addFactor(int factor, int[] out) {
        for (int from = groups[2 * factor], end = groups[2 * factor + 2]; from < end; from += Integer.SIZE) {
            int count = Math.min(Integer.SIZE, end - from);
            slice(from, count);
            int inRange = lowest(count);
            for (int digit = LOW_DIGITS + Integer.numberOfTrailingZeros(high.length); digit < DIGITS; digit++) {
                inRange &= ~digits[digit];
            }
            decode(inRange, 0, low);
            decode(inRange, LOW_DIGITS, high);
            for (int run = 0; run < lanes.length / RUN; run++) {
                intersect(high[run], low, lanes, run * RUN);
            }
            add(lanes, lowest(count) & ~lowest(groups[2 * factor + 1] - from), out);
        }
    }

    /** Returns the first {@code count} lanes; none if that is negative, and all if it is above 32. */
    private static int lowest(int count) {
        return count >= Integer.SIZE ? -1 : (1 << Math.max(count, 0)) - 1;
    }

    /**
     * Lane j of {@code digits[d]} becomes binary digit d of position {@code from + j}. The words hold two matrices of
     * 16 by 16 bits, a position in each row, which are transposed by exchanging ever smaller blocks.
     */
    private void slice(int from, int count) {
        Wipe.wipe(digits);
        for (int j = 0; j < count; j++) {
            digits[j & (DIGITS - 1)] |= positions[from + j] << (j & -DIGITS);
        }
        int mask = 0x00ff00ff;
        for (int size = DIGITS / 2; size > 0; size >>= 1, mask ^= mask << size) {
            for (int pair = 0; pair < DIGITS / 2; pair++) {
                int row = pair + (pair & -size);
                int change = (digits[row] >>> size ^ digits[row + size]) & mask;
                digits[row] ^= change << size;
                digits[row + size] ^= change;
            }
        }
    }

    /** Entry v of the table becomes those of the lanes whose digits, from {@code first} on, spell v. */
    private void decode(int used, int first, int[] table) {
        table[0] = used;
        for (int size = 1, digit = first; size < table.length; size *= 2, digit++) {
            int ones = digits[digit];
            for (int v = 0; v < size; v++) {
                table[size + v] = table[v] & ones;
                table[v] &= ~ones;
            }
        }
    }

    private static void intersect(int high, int[] low, int[] lanes, int at) {
        for (int v = 0; v < RUN; v++) {
            lanes[at + v] = high & low[v];
        }
    }

    /** Puts the +1s of a factor in the used lanes of the lower half, and its -1s in those of the upper half. */
    private static void spread(int[] factor, int used, int[] lanes) {
        for (int i = 0; i < factor.length; i++) {
            lanes[i] = -(factor[i] & 1) & (factor[i] >> 1 ^ LOWER) & used;
        }
    }

    private static void select(int mask, int[] source, int[] target) {
        for (int i = 0; i < source.length; i++) {
            target[i] ^= mask & (target[i] ^ source[i]);
        }
    }

    /** Adds 1 for each lane that is set, or -1 if it is one of the negative lanes. */
    private static void add(int[] lanes, int negative, int[] out) {
        int bias = Integer.bitCount(negative);
        for (int i = 0; i < out.length; i++) {
            out[i] += Integer.bitCount(lanes[i] ^ negative) - bias;
        }
    }
}
