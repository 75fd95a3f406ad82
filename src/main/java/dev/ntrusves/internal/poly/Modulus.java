package dev.ntrusves.internal.poly;

/**
 * Reduces polynomials modulo a q below 2^15, prime or a power of two.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
public final class Modulus {
    private final int q;
    /** floor(2^32 / q). */
    private final long reciprocal;

    /** Takes a q of at least 2. */
    public Modulus(int q) {
        this.q = q;
        this.reciprocal = (1L << 32) / q;
    }

    /** Returns q. */
    public int q() {
        return q;
    }

    /** Returns {@code Math.floorMod(x, q)}. */
    public int reduce(int x) {
        // Barrett: x * reciprocal / 2^32 is within 1/2 of x / q. With 1/2 taken off, its floor is the quotient or one
        // less, so the remainder comes out below 2q.
        int r = x - q * (int) ((x * reciprocal - (1L << 31)) >> 32) - q;
        return r + (q & (r >> 31));
    }

    /** Moves every coefficient into 0 .. q - 1. */
    public void reduce(int[] a) {
        reduceFrom(a, 0);
    }

    /** Moves every coefficient, at most 2^31 - 2^14 in size, into -q/2 .. (q - 1)/2. */
    public void centre(int[] a) {
        reduceFrom(a, -(q / 2));
    }

    /** Adds {@code sign} times a polynomial with coefficients -1 to 1 to one in 0 .. q - 1, which stays there. */
    public void addSmall(int[] a, int sign, int[] small) {
        for (int i = 0; i < a.length; i++) {
            int sum = a[i] + sign * small[i];
            a[i] = sum + (q & (sum >> 31)) - (q & ((q - 1 - sum) >> 31)); // Math.floorMod(sum, q)
        }
    }

    private void reduceFrom(int[] a, int least) {
        int mask = q - 1;
        if ((q & mask) == 0) {
            for (int i = 0; i < a.length; i++) {
                a[i] = ((a[i] - least) & mask) + least;
            }
        } else {
            for (int i = 0; i < a.length; i++) {
                a[i] = reduce(a[i] - least) + least;
            }
        }
    }
}
