package dev.ntrusves.internal.poly.vector;

import static dev.ntrusves.internal.poly.vector.Marks.INDICES;
import static dev.ntrusves.internal.poly.vector.Marks.INTS;
import static dev.ntrusves.internal.poly.vector.Marks.LANES;
import static dev.ntrusves.internal.poly.vector.Marks.LANE_BITS;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import jdk.incubator.vector.IntVector;

/**
 * Draws a heavy factor with the bitmap of the candidates in registers, as {@link Marks} of one bit. The bitmap is
 * stored and counted after each chunk. The chunk in which the count reaches k is then replayed a candidate at a time.
 *
 * <p>Timing: no branch or index depends on the candidates.
 */
final class VectorBpgm1 {
    static final int CHUNK = 16;
    private static final int BLOCK = Integer.SIZE * LANES;
    private static final int FIELD = BLOCK - LANES;

    private final int[] candidates;
    private final int words;
    private final int chunks;
    private final int[] keys;
    private final int[] bits;
    /** Row i is the bitmap before chunk i. */
    private final int[] before;
    /** Entry i is the number of bits in that row. */
    private final int[] distinct;

    private final int[] replay;
    private final int[] replayed;
    private final int[] here;
    private final Workspace w;

    /** Takes whole chunks. */
    VectorBpgm1(int[] candidates, int n, Workspace w) {
        this.candidates = candidates;
        this.w = w;
        words = Marks.roundUp(n, BLOCK) / Integer.SIZE;
        chunks = candidates.length / CHUNK;
        keys = w.ints(candidates.length);
        bits = w.ints(candidates.length);
        before = w.ints((chunks + 1) * words);
        distinct = w.ints(chunks + 1);
        replay = w.ints(CHUNK);
        replayed = w.ints((CHUNK + 1) * words);
        here = w.ints(Math.max(chunks, CHUNK));
    }

    boolean draw(int first, int weight, int sign, int[] out) {
        mark(candidates, CHUNK, before, distinct);
        int[] firstBitmap = first(first);
        int[] padded = w.ints(Marks.roundUp(out.length, LANES));
        spread(firstBitmap, weight == first ? firstBitmap : first(weight), sign, padded);
        System.arraycopy(padded, 0, out, 0, out.length);
        return distinct[chunks] >= weight;
    }

    /** Returns the bitmap of the first k distinct indices. */
    private int[] first(int k) {
        int from = (k - 1) / CHUNK;
        int[] counts = w.ints(CHUNK + 1); // the first may stay 0, since it is below k
        findStep(distinct, k);
        pick(candidates, from, chunks, CHUNK, 0, replay);
        pick(before, from, chunks, words, 0, replayed);
        mark(replay, 1, replayed, counts);
        findStep(counts, k);
        int[] bitmap = w.ints(words);
        pick(replayed, 0, CHUNK, words, words, bitmap);
        return bitmap;
    }

    /** Sets {@link #here} to the mask of the step in which the count reaches k. */
    private void findStep(int[] counts, int k) {
        for (int i = 0; i < counts.length - 1; i++) {
            here[i] = Masks.less(counts[i], k) & ~Masks.less(counts[i + 1], k);
        }
    }

    /** Copies the row that {@link #here} marks, of a table that starts at {@code offset}. */
    private void pick(int[] table, int from, int to, int width, int offset, int[] out) {
        for (int at = 0; at < width; at += LANES) {
            IntVector picked = broadcast(INTS, 0);
            for (int row = from; row < to; row++) {
                picked = picked.or(
                        fromArray(INTS, table, offset + row * width + at).and(here[row]));
            }
            picked.intoArray(out, at);
        }
    }

    /**
     * Each row after the first becomes the one before it with {@code step} more indices. Each count after the first
     * becomes the number of bits in its row.
     */
    private void mark(int[] indices, int step, int[] rows, int[] counts) {
        toMarks(indices);
        fillRows(step, counts.length, rows);
        countRows(rows, counts);
    }

    private void toMarks(int[] indices) {
        for (int i = 0; i < indices.length; i += LANES) {
            IntVector v = fromArray(INTS, indices, i);
            v.and(~FIELD).intoArray(keys, i);
            broadcast(INTS, 1).lanewise(LSHL, v.lanewise(LSHR, LANE_BITS)).intoArray(bits, i); // shifts count modulo 32
        }
    }

    private void fillRows(int step, int count, int[] rows) {
        for (int word = 0; word < words; word += LANES) {
            IntVector lanes = INDICES.add(word * Integer.SIZE);
            IntVector seen = fromArray(INTS, rows, word);
            for (int row = 1; row < count; row++) {
                IntVector own = broadcast(INTS, 0);
                for (int i = (row - 1) * step; i < row * step; i++) {
                    // JDK 17 compiles a masked OR only in part.
                    own = own.or(broadcast(INTS, 0).blend(broadcast(INTS, bits[i]), lanes.eq(keys[i])));
                }
                seen = seen.or(own);
                seen.intoArray(rows, row * words + word);
            }
        }
    }

    /** Vectors have no bit count before JDK 19. A lane of a row has at most 6 words, so its count fits a byte. */
    private void countRows(int[] rows, int[] counts) {
        for (int row = 1; row < counts.length; row++) {
            IntVector bytes = broadcast(INTS, 0);
            for (int word = 0; word < words; word += LANES) {
                IntVector x = fromArray(INTS, rows, row * words + word);
                x = x.sub(x.lanewise(LSHR, 1).and(0x55555555));
                x = x.and(0x33333333).add(x.lanewise(LSHR, 2).and(0x33333333));
                bytes = bytes.add(x.add(x.lanewise(LSHR, 4)).and(0x0f0f0f0f));
            }
            counts[row] = bytes.mul(0x01010101).lanewise(LSHR, 24).reduceLanes(ADD);
        }
    }

    /** Writes {@code sign} for the bits of {@code first}, and {@code -sign} for the other bits of {@code both}. */
    private static void spread(int[] first, int[] both, int sign, int[] out) {
        for (int at = 0; at < out.length; at += LANES) {
            int word = (at & -BLOCK) / Integer.SIZE;
            IntVector early =
                    fromArray(INTS, first, word).lanewise(LSHR, at >> LANE_BITS).and(1);
            IntVector any =
                    fromArray(INTS, both, word).lanewise(LSHR, at >> LANE_BITS).and(1);
            early.add(early).sub(any).mul(sign).intoArray(out, at);
        }
    }
}
