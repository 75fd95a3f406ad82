package dev.ntrusves.internal.sample;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Draws a polynomial with given numbers of 1s and -1s in one pass, by selection sampling (Knuth, Algorithm 3.4.2S).
 * With r places left, a choice in 0 .. r - 1 makes the coefficient 1 if it is below the number of 1s still to be
 * placed, -1 if it is below the number of non-zeros still to be placed, and otherwise 0.
 *
 * <p>Eight bytes, read as a big-endian fraction of 63 bits, make four choices: multiply by r, take the whole part and
 * keep the rest. These are the digits of one number below R = r(r - 1)(r - 2)(r - 3), whose every value has a chance
 * within a factor 1 + R / 2^63 of 1/R. So no polynomial's chance is off by more than count^5 / (20 * 2^63) of itself,
 * which is below 2^-14 for 1499 places. Keys from a seed depend on these details.
 *
 * <p>Timing: no branch, array index or division depends on the random bytes.
 */
public final class FixedWeight {
    /** The number of random bytes that one coefficient takes. */
    public static final int BYTES_EACH = 2;

    private static final int PER_WORD = Long.BYTES / BYTES_EACH;
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private FixedWeight() {}

    /** Sets the first {@code count} coefficients: {@code plus} of them to 1, {@code minus} to -1 and the rest to 0. */
    public static void sample(byte[] random, int offset, int plus, int minus, int[] out, int count) {
        int whole = count - count % PER_WORD;
        for (int i = 0; i < whole; i += PER_WORD) {
            choose((long) WORD.get(random, offset + BYTES_EACH * i), count - i, out, i, PER_WORD);
        }
        long last = 0; // a short word ends in zeros
        for (int k = 0; k < BYTES_EACH * (count - whole); k++) {
            last |= (random[offset + BYTES_EACH * whole + k] & 0xffL) << (Long.SIZE - Byte.SIZE * (k + 1));
        }
        choose(last, count - whole, out, whole, count - whole);

        place(plus, minus, out, count);
    }

    /** Turns choices into coefficients: {@code choice < onesLeft ? 1 : choice < nonZerosLeft ? -1 : 0}. */
    private static void place(int plus, int minus, int[] out, int count) {
        int onesLeft = plus;
        int nonZerosLeft = plus + minus;
        for (int i = 0; i < count; i++) {
            int one = (out[i] - onesLeft) >> 31;
            int nonZero = (out[i] - nonZerosLeft) >> 31;
            onesLeft += one;
            nonZerosLeft += nonZero;
            out[i] = nonZero - 2 * one;
        }
    }

    private static void choose(long word, int placesLeft, int[] choices, int from, int count) {
        long fraction = word >>> 1;
        for (int k = 0; k < count; k++) {
            int range = placesLeft - k;
            choices[from + k] = (int) Math.multiplyHigh(fraction, 2L * range);
            fraction = fraction * range & Long.MAX_VALUE;
        }
    }
}
