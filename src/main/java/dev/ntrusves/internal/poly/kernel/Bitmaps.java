package dev.ntrusves.internal.poly.kernel;

/** Sets of secret indices, 64 to a word. Timing: every word is touched, whatever the index. */
final class Bitmaps {
    private Bitmaps() {}

    /**
     * Empties the set unless {@code keep} is all ones, and then adds the index unless that is negative.
     *
     * @return the mask of the set having grown
     */
    static int add(long[] bitmap, int index, long keep) {
        long bit = (long) (~index >>> 31) << index;
        long due = Long.MIN_VALUE >>> (index >> 6);
        long added = 0;
        for (int i = 0; i < bitmap.length; i++, due <<= 1) {
            long word = bitmap[i] & keep;
            long hit = bit & (due >> 63) & ~word;
            bitmap[i] = word | hit;
            added |= hit;
        }
        return (int) ((added | -added) >> 63);
    }
}
