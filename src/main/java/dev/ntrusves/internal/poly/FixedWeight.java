package dev.ntrusves.internal.poly;

/**
 * Draws a polynomial with given numbers of 1s and -1s in one pass, by selection sampling (Knuth, Algorithm 3.4.2S):
 * each coefficient is 1, -1 or 0 in proportion to how many of each are still to be placed.
 *
 * <p>Coefficient i takes the little-endian number u of bytes 3i to 3i + 2, and with r places left compares
 * floor(u * r / 2^24) with the counts. The chance of each outcome is within 2^-24 of the exact one, so the result is
 * within count * 2^-24 of uniform in statistical distance. An outcome that is possible has a chance of at least 1/r,
 * so no polynomial is likelier than it should be by more than exp(count^2 / 2^25), which is 1.07 for 1499 places.
 *
 * <p>Timing: no branch, array index or division depends on the random bytes.
 */
public final class FixedWeight {
    /** The number of random bytes that one coefficient takes. */
    public static final int BYTES_EACH = 3;

    private FixedWeight() {}

    /** Sets the first {@code count} coefficients: {@code plus} of them to 1, {@code minus} to -1 and the rest to 0. */
    public static void sample(byte[] random, int offset, int plus, int minus, int[] out, int count) {
        Packing.unpackLsb(random, offset, Byte.SIZE * BYTES_EACH, out, count);
        int onesLeft = plus;
        int nonZerosLeft = plus + minus;
        for (int i = 0; i < count; i++) {
            int choice = (int) ((long) out[i] * (count - i) >>> Byte.SIZE * BYTES_EACH);
            int one = (choice - onesLeft) >> 31;
            int nonZero = (choice - nonZerosLeft) >> 31;
            onesLeft += one;
            nonZerosLeft += nonZero;
            out[i] = nonZero - 2 * one;
        }
    }
}
