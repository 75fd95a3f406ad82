package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.poly.Workspace;
import java.util.Arrays;

/**
 * Evaluates f1 * f2 + f3 from a position list, as f3 plus one rotation of f2 for each position of f1. The factors are so
 * light that this beats a transform. A <em>row</em> holds coefficient + 1 in fields of two bits, 32 to a word.
 *
 * <p>Timing: no branch or index depends on the positions.
 */
final class ProductForm {
    private static final long ONES = 0x5555555555555555L;
    private static final long LOW_FIELDS = 0x0303030303030303L;
    /** So many fields, each at most 2, add up within a byte. */
    private static final int BATCH = 127;

    private ProductForm() {}

    /** Sets {@code out} to the polynomial of a position list that has no position twice in one factor. */
    static void expand(int[] positions, Shape shape, int[] out, Workspace w) {
        int n = out.length;
        int words = words(n);
        int count = shape.weight(0) + 1;
        int digits = (Integer.SIZE - Integer.numberOfLeadingZeros(n >> 5) + 1) / 2;
        long[] twice = w.longs(words + (1 << 2 * digits) + 1);
        long[] window = w.longs(twice.length);
        long[] rows = w.longs(count * words);

        // With f2 written out twice, X^s * f2 is the window that starts at n - s.
        scatter(positions, shape, 1, twice, words, w);
        for (int i = words - 1, bits = 2 * (n & 31); i >= 0; i--) {
            twice[i + words] |= twice[i] >>> -bits;
            twice[i + words - 1] |= twice[i] << bits;
        }
        toRow(twice, twice.length);
        scatter(positions, shape, 2, rows, words, w);
        toRow(rows, words);
        for (int i = 0; i < shape.weight(0); i++) {
            int start = n - positions[i];
            moveWords(twice, start >> 5, digits, window, words + 1);
            moveBits(window, 2 * (start & 31), i < shape.plus(0) ? 0 : -1, rows, (i + 1) * words, words);
        }

        Arrays.fill(out, 0);
        int[] sums = w.ints(32 * words);
        for (int from = 0; from < count; from += BATCH) {
            int batch = Math.min(BATCH, count - from);
            add(rows, from * words, (from + batch) * words, words, sums);
            for (int i = 0; i < n; i++) {
                out[i] += sums[i] - batch;
            }
        }
    }

    /** Sets {@code out} to one factor of a position list. A position given twice, or beyond the end, lowers the weight. */
    static void factor(int[] positions, Shape shape, int factor, int[] out, Workspace w) {
        long[] trits = w.longs(words(out.length));
        scatter(positions, shape, factor, trits, trits.length, w);
        for (int i = 0; i < out.length; i++) {
            int field = (int) (trits[i >> 5] >>> 2 * i);
            out[i] = (field & 1) - (field >> 1 & 1);
        }
    }

    private static int words(int n) {
        return (n + 31) >> 5;
    }

    /** Marks a factor's +1s in the low bits of their fields, and its -1s in the high bits. */
    private static void scatter(int[] positions, Shape shape, int factor, long[] trits, int words, Workspace w) {
        long[] bit = w.longs(shape.weight(factor));
        long[] due = w.longs(bit.length);
        for (int i = 0, start = shape.start(factor), plus = shape.plus(factor); i < bit.length; i++) {
            int position = positions[start + i];
            bit[i] = ((i < plus ? 1L : 2L) & Masks.less(position >> 5, words)) << 2 * position;
            due[i] = Long.MIN_VALUE >>> (position >> 5);
        }
        for (int word = 0; word < words; word++) {
            long marks = 0;
            for (int i = 0; i < bit.length; i++) {
                marks |= bit[i] & (due[i] << word >> 63);
            }
            trits[word] = marks;
        }
    }

    private static void toRow(long[] trits, int words) {
        for (int i = 0; i < words; i++) {
            trits[i] = ONES + (trits[i] & ONES) - (trits[i] >>> 1 & ONES);
        }
    }

    /** Copies {@code count} words from a secret offset, by one masked move for each of its digits in base 4. */
    private static void moveWords(long[] source, int offset, int digits, long[] window, int count) {
        long[] from = source;
        for (int digit = digits - 1; digit >= 0; digit--, from = window) {
            int hot = Integer.MIN_VALUE >>> (offset >> 2 * digit & 3);
            long by0 = hot >> 31;
            long by1 = hot << 1 >> 31;
            long by2 = hot << 2 >> 31;
            long by3 = hot << 3 >> 31;
            int step = 1 << 2 * digit;
            for (int i = 0; i < count + step - 1; i++) {
                window[i] = (from[i] & by0 | from[i + step] & by1) | (from[i + 2 * step] & by2 | from[i + 3 * step] & by3);
            }
        }
    }

    /** Shifts the window down by fewer than 64 bits; under the mask, a field v becomes 2 - v, which negates the row. */
    private static void moveBits(long[] window, int bits, long negate, long[] rows, int at, int words) {
        long offset = negate & (~ONES + 1); // ~ONES has 2 in every field, and -x = ~x + 1
        for (int i = 0; i < words; i++) {
            rows[at + i] = ((window[i] >>> bits | window[i + 1] << 1 << (63 - bits)) ^ negate) + offset;
        }
    }

    /** Adds up rows, with every fourth field of a word in the bytes of one sum. */
    private static void add(long[] rows, int from, int to, int words, int[] sums) {
        for (int word = 0; word < words; word++) {
            long sum0 = 0;
            long sum1 = 0;
            long sum2 = 0;
            long sum3 = 0;
            for (int i = from + word; i < to; i += words) {
                sum0 += rows[i] & LOW_FIELDS;
                sum1 += rows[i] >>> 2 & LOW_FIELDS;
                sum2 += rows[i] >>> 4 & LOW_FIELDS;
                sum3 += rows[i] >>> 6 & LOW_FIELDS;
            }
            for (int b = 0; b < 8; b++) {
                sums[32 * word + 4 * b] = (int) (sum0 >>> 8 * b) & 0xff;
                sums[32 * word + 4 * b + 1] = (int) (sum1 >>> 8 * b) & 0xff;
                sums[32 * word + 4 * b + 2] = (int) (sum2 >>> 8 * b) & 0xff;
                sums[32 * word + 4 * b + 3] = (int) (sum3 >>> 8 * b) & 0xff;
            }
        }
    }
}
