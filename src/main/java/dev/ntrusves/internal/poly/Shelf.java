package dev.ntrusves.internal.poly;

import java.lang.reflect.Array;
import java.util.Arrays;

/**
 * The arrays of one primitive type that a {@link Workspace} lends out.
 *
 * @param <A> the array type
 */
final class Shelf<A> {
    private final A zeros;
    /** Those on loan, then those that are free and zero, then empty places. */
    private A[] arrays;

    private int[] lengths = new int[0];
    private int lent;
    private int count;

    /** Takes an empty array of arrays, and an array that stays zero and from which the others are overwritten. */
    Shelf(A[] none, A zeros) {
        this.arrays = none;
        this.zeros = zeros;
    }

    /** Returns a zeroed array. An operation asks in the same order each time, so the first look usually finds it. */
    A lend(int length) {
        if (lent == count || lengths[lent] != length) {
            bringForward(length);
        }
        return arrays[lent++];
    }

    private void bringForward(int length) {
        int found = lent;
        while (found < count && lengths[found] != length) {
            found++;
        }
        if (found == count) {
            add(length);
        }
        A array = arrays[found];
        arrays[found] = arrays[lent];
        lengths[found] = lengths[lent];
        arrays[lent] = array;
        lengths[lent] = length;
    }

    @SuppressWarnings("unchecked") // the new array has the class of zeros
    private void add(int length) {
        if (count == arrays.length) {
            arrays = Arrays.copyOf(arrays, count + 16);
            lengths = Arrays.copyOf(lengths, count + 16);
        }
        arrays[count] = (A) Array.newInstance(zeros.getClass().getComponentType(), length);
        lengths[count++] = length;
    }

    /** Zeroes every array on loan and frees it. */
    void wipe() {
        int step = Array.getLength(zeros);
        for (int i = 0; i < lent; i++) {
            for (int from = 0; from < lengths[i]; from += step) {
                System.arraycopy(zeros, 0, arrays[i], from, Math.min(step, lengths[i] - from));
            }
        }
        lent = 0;
    }
}
