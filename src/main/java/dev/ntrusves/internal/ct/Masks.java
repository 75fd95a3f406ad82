package dev.ntrusves.internal.ct;

/**
 * Conditions on secrets, as masks: all ones for true and zero for false.
 *
 * <p>Timing: no branch, array index or division here depends on an argument's value, array lengths aside.
 */
public final class Masks {
    private Masks() {}

    /** Returns the mask of {@code x != 0}. */
    public static int nonZero(int x) {
        return (x | -x) >> 31;
    }

    /** Returns the mask of {@code x == 0}. */
    public static int zero(int x) {
        return ~nonZero(x);
    }

    /** Returns the mask of {@code a == b}. */
    public static int equal(int a, int b) {
        return zero(a ^ b);
    }

    /** Returns the mask of {@code a < b}, for operands whose difference does not overflow. */
    public static int less(int a, int b) {
        return (a - b) >> 31;
    }

    /** Returns {@code mask ? a : b}. */
    public static int select(int mask, int a, int b) {
        return b ^ (mask & (a ^ b));
    }

    /** Returns the mask of {@code Arrays.equals(a, b)}, for arrays of one length. */
    public static int equal(byte[] a, byte[] b) {
        int difference = 0;
        for (int i = 0; i < a.length; i++) {
            difference |= a[i] ^ b[i];
        }
        return zero(difference);
    }

    /** Does {@code if (mask) target = source}, with as much of the source as the target holds. */
    public static void overwriteIf(int mask, byte[] target, byte[] source) {
        for (int i = 0; i < target.length; i++) {
            target[i] = (byte) select(mask, source[i], target[i]);
        }
    }
}
