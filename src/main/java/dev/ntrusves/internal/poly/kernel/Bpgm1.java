package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;

/**
 * BPGM1: draws one heavy factor from a list of candidates.
 *
 * <pre>
 * for each candidate v, until r has its weight:
 *     if (v &gt;= 0 &amp;&amp; r[v] == 0) r[v] = r still lacks coefficients of the first sign ? sign : -sign;
 * </pre>
 *
 * <p>That plain form indexes r by a secret; GeneratorsTest holds this class to it. Here the first k distinct
 * indices are a bitmap of the candidates, taken at the moment when it has k bits, so duplicates need no test.
 * Setting a secret bit means touching every word, which is too slow one candidate at a time. So the list
 * is cut into <em>chunks</em> of as many candidates as the bitmap has words, and the bitmaps of all chunks are built
 * side by side in long loops. Running counts then show the chunk in which k is reached, and only that one is replayed.
 *
 * <p>Tables are laid out by rows of one entry for each chunk: row j holds every chunk's j-th candidate, or j-th word.
 *
 * <p>Timing: no branch or index depends on the candidates.
 */
final class Bpgm1 {
    /** The signed fields of two bits that an int holds. */
    private static final int RUN = 16;

    private final int[] candidates;
    private final int words;
    private final int chunks;
    private final Workspace w;
    /** The bitmap of all candidates before a chunk. */
    private final long[] before;
    /** Entry i is the number of bits in that bitmap for chunk i; the last is the number in the whole list. */
    private final int[] distinct;

    /** Takes candidates below n or negative, as many as {@link #roundUp} has asked for. */
    Bpgm1(int[] list, int n, Workspace w) {
        this.candidates = w.ints(list.length);
        this.w = w;
        words = words(n);
        chunks = candidates.length / words;
        before = w.longs(candidates.length + chunks);
        distinct = w.ints(chunks + 1);
        markChunks(list);
        accumulate();
    }

    /** Returns the least number of candidates, from {@code count} on, that fills whole chunks. */
    static int roundUp(int count, int n) {
        return (count + words(n) - 1) / words(n) * words(n);
    }

    private static int words(int n) {
        return (n + 63) >> 6;
    }

    /**
     * Fills {@link #before} with each chunk's own bitmap. The rows of words rotate past the rows of candidates, so that
     * in step s row j meets word j + s, and after a full turn every candidate has met every word of its chunk.
     */
    private void markChunks(int[] list) {
        int size = candidates.length;
        long[] bit = w.longs(size);
        long[] due = w.longs(size);
        for (int j = 0; j < words; j++) {
            layOut(list, j, bit, due);
        }
        for (int step = 0; step < words; step++) {
            mark(before, bit, due, step);
            System.arraycopy(before, 0, before, size, chunks);
            System.arraycopy(before, chunks, before, 0, size);
        }
    }

    /** Fills row j: the candidate, its bit within a word, and the step in which that word comes by. */
    private void layOut(int[] list, int j, long[] bit, long[] due) {
        long turn = 1L << (63 - words) | Long.MIN_VALUE; // steps count modulo words
        for (int at = j * chunks, end = at + chunks, i = j; at < end; at++, i += words) {
            int v = list[i];
            candidates[at] = v;
            bit[at] = (long) (~v >>> 31) << v; // v < 0 ? 0 : 1L << (v % 64)
            due[at] = turn >>> (v >> 6) << j; // bit 63 - s is set for the step s = (v / 64 - j) mod words
        }
    }

    private static void mark(long[] bitmaps, long[] bit, long[] due, int step) {
        for (int i = 0; i < bit.length; i++) {
            bitmaps[i] |= bit[i] & (due[i] << step >> 63); // if (it is due in this step) bitmaps[i] |= bit[i]
        }
    }

    /** Turns each chunk's own bitmap into that of the chunks before it, and counts. */
    private void accumulate() {
        for (int row = 0; row < candidates.length; row += chunks) {
            long seen = 0;
            for (int chunk = 0; chunk < chunks; chunk++) {
                long own = before[row + chunk];
                before[row + chunk] = seen;
                seen |= own;
                distinct[chunk + 1] += Long.bitCount(seen);
            }
        }
    }

    /** Sets the first indices to {@code sign} and the later ones to {@code -sign}; false if there are too few. */
    boolean draw(int count, int weight, int sign, int[] out) {
        long[] first = first(count);
        long[] all = weight == count ? first : first(weight);
        for (int word = 0; word < words; word++) {
            long second = all[word] ^ first[word];
            spread(sign > 0 ? first[word] : second, sign > 0 ? second : first[word], out, 64 * word);
        }
        return distinct[chunks] >= weight;
    }

    /**
     * Writes up to 64 coefficients, as the last loop does. The first makes sixteen signed fields of two bits, and has
     * constant bounds so that its shifts become constants.
     */
    private static void spread(long plus, long minus, int[] out, int from) {
        int at = from;
        int end = Math.min(from + Long.SIZE, out.length);
        for (; at + RUN <= end; at += RUN) {
            int fields = apart((int) ((plus | minus) >>> at)) | apart((int) (minus >>> at)) << 1;
            for (int i = 0; i < RUN; i++) {
                out[at + i] = fields << (30 - 2 * i) >> 30;
            }
        }
        for (; at < end; at++) {
            out[at] = (int) (plus >>> at & 1) - (int) (minus >>> at & 1);
        }
    }

    /** Moves each bit i of the low sixteen to bit 2i. */
    private static int apart(int bits) {
        int x = ((bits & 0xffff) | (bits & 0xff00) << 8) & 0x00ff00ff;
        x = (x | x << 4) & 0x0f0f0f0f;
        x = (x | x << 2) & 0x33333333;
        return (x | x << 1) & 0x55555555;
    }

    /** Returns the bitmap of the first k distinct indices. */
    private long[] first(int k) {
        long[] bitmap = w.longs(words);
        int[] here = w.ints(chunks);
        int from = (k - 1) / words;
        int count = 0;
        for (int chunk = from; chunk < chunks; chunk++) {
            here[chunk] = Masks.less(distinct[chunk], k) & ~Masks.less(distinct[chunk + 1], k);
            count |= distinct[chunk] & here[chunk];
        }
        int[] replay = w.ints(words);
        for (int j = 0, row = 0; j < words; j++, row += chunks) {
            long word = 0;
            int candidate = 0;
            for (int chunk = from; chunk < chunks; chunk++) {
                word |= before[row + chunk] & here[chunk];
                candidate |= candidates[row + chunk] & here[chunk];
            }
            bitmap[j] = word;
            replay[j] = candidate;
        }
        for (int v : replay) {
            count -= Bitmaps.add(bitmap, v | ~Masks.less(count, k), -1); // if (count < k && bitmap.add(v)) count++
        }
        return bitmap;
    }
}
