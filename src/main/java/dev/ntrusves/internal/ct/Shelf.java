package dev.ntrusves.internal.ct;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

    /** Copies that have no owner yet. */
    private final List<A> copies = new ArrayList<>();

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

    private void add(int length) {
        if (count == arrays.length) {
            lengths = Arrays.copyOf(lengths, count + 16);
            arrays = Arrays.copyOf(arrays, count + 16); // last, so that after a failure both grow again
        }
        arrays[count] = newArray(length);
        lengths[count++] = length;
    }

    @SuppressWarnings("unchecked") // the new array has the class of zeros
    private A newArray(int length) {
        return (A) Array.newInstance(zeros.getClass().getComponentType(), length);
    }

    /** Lists the copy before filling it, since listing it may fail. */
    A copyOut(A secret) {
        A copy = newArray(Array.getLength(secret));
        copies.add(copy);
        System.arraycopy(secret, 0, copy, 0, Array.getLength(secret));
        return copy;
    }

    void keepCopies() {
        copies.clear();
    }

    /** Zeroes every array on loan and frees it, and zeroes the copies that nobody has kept. */
    void wipe() {
        for (int i = 0; i < lent; i++) {
            wipe(arrays[i], lengths[i]);
        }
        lent = 0;
        for (int i = 0; i < copies.size(); i++) {
            wipe(copies.get(i), Array.getLength(copies.get(i)));
        }
        copies.clear();
    }

    private void wipe(A array, int length) {
        int step = Array.getLength(zeros);
        for (int from = 0; from < length; from += step) {
            System.arraycopy(zeros, 0, array, from, Math.min(step, length - from));
        }
    }
}
