package dev.ntrusves.internal.ct;

/**
 * Arithmetic modulo 3. A <em>trit</em> is 0, 1 or 2; as a coefficient, 2 stands for -1.
 *
 * <p>Timing: no branch, array index or division depends on an argument.
 */
public final class Mod3 {
    private Mod3() {}

    /** Returns {@code x / 3} for {@code 0 <= x < 65536}. */
    public static int quotient(int x) {
        // 43691 / 2^17 exceeds 1/3 by 1 / (3 * 2^17), so the estimate is under 1/6 too high and has the right floor.
        return (x * 43691) >>> 17;
    }

    /** Returns {@code x % 3} for {@code 0 <= x < 65536}. */
    public static int reduce(int x) {
        return x - 3 * quotient(x);
    }

    /** Returns the trit of {@code x}, for {@code -32766 <= x <= 32767}. */
    public static int reduceSigned(int x) {
        return reduce(x + 32766);
    }

    /** Returns the coefficient, -1 to 1, that a trit stands for. */
    public static int centre(int trit) {
        return (trit & 1) - (trit >> 1);
    }
}
