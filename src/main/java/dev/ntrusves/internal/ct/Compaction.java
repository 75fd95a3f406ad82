package dev.ntrusves.internal.ct;

import java.util.Arrays;

/** Closes the gaps in a list without showing where they were: the last step of constant-time rejection sampling. */
public final class Compaction {
    private static final int VALUE_BITS = 16;

    private Compaction() {}

    /**
     * Moves the entries that are not negative to the front, in order, and returns how many there are. The first
     * {@code wanted} places are right if there are at least that many; the others end up with any content.
     *
     * <p>An entry must move down by the number of gaps before it. It carries that number as a tag and moves by one of
     * its binary digits at a time, lowest first, so that no two entries ever meet.
     *
     * <p>Timing: depends on the array's length and {@code wanted} alone.
     *
     * @param entries fewer than 2^15, each negative or below 2^16
     */
    public static int keep(int[] entries, int wanted, Workspace w) {
        int count = entries.length;
        int gaps = tag(entries);
        int[] above = w.ints(count);
        for (int digit = 0; 1 << digit <= count - wanted; digit++) {
            System.arraycopy(entries, 1 << digit, above, 0, count - (1 << digit));
            Arrays.fill(above, count - (1 << digit), count, 0);
            moveDown(entries, above, 31 - VALUE_BITS - digit);
        }
        untag(entries, wanted);
        return count - gaps;
    }

    /** Gives each entry the number of gaps before it, makes the gaps zero, and counts them. */
    private static int tag(int[] entries) {
        int gaps = 0;
        for (int i = 0; i < entries.length; i++) {
            int gap = entries[i] >> 31;
            entries[i] = (entries[i] | gaps << VALUE_BITS) & ~gap;
            gaps -= gap;
        }
        return gaps;
    }

    private static void untag(int[] entries, int count) {
        for (int i = 0; i < count; i++) {
            entries[i] &= (1 << VALUE_BITS) - 1;
        }
    }

    /** An entry moves if the left shift brings a one to its sign bit. */
    private static void moveDown(int[] entries, int[] above, int shift) {
        for (int i = 0; i < entries.length; i++) {
            entries[i] = (entries[i] & ~(entries[i] << shift >> 31)) | (above[i] & (above[i] << shift >> 31));
        }
    }
}
