package dev.ntrusves.internal.poly.sparse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Polynomials with four 16-bit coefficients to a word: Bailey et al.'s packed addition, section 4.2. The lanes of the
 * last word that lie beyond the polynomial hold anything, which is harmless because carries only travel upwards.
 *
 * <p>Whatever is read at an offset is a byte array, and whatever it is added to a long array. C2 vectorises such a loop
 * only if the types show that the stores miss the loads; and it leaves a few elements at either end to scalar code, so
 * that rows of words take half the time of rows of shorts.
 */
final class Lanes {
    /** A one in every lane. */
    static final long ONES = 0x0001000100010001L;

    private static final VarHandle LANE = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Lanes() {}

    /** Returns the words that hold n lanes. */
    static int words(int n) {
        return (n + 3) >> 2;
    }

    static long word(byte[] lanes, int offset) {
        return (long) WORD.get(lanes, offset);
    }

    static void setWord(byte[] lanes, int offset, long word) {
        WORD.set(lanes, offset, word);
    }

    static void pack(int[] a, byte[] lanes) {
        for (int k = 0; k < a.length; k++) {
            LANE.set(lanes, 2 * k, (char) a[k]);
        }
    }

    static void unpack(byte[] lanes, int[] a) {
        for (int k = 0; k < a.length; k++) {
            a[k] = (char) LANE.get(lanes, 2 * k);
        }
    }
}
