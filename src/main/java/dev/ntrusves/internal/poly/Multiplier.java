package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Workspace;

/**
 * A way to compute the two products of SVES modulo q: r * h to encrypt and F * e to decrypt. In each, one operand is
 * small and the other dense, and one belongs to a key, which prepares it once and keeps it.
 *
 * <p>All multipliers give the same results. Only {@link ConstantTimeMultiplier} hides the small operand.
 */
public interface Multiplier {
    /** Prepares h, whose coefficients are in 0 .. q - 1. It takes over the array. */
    Dense prepare(int[] h, Workspace w);

    /** Prepares F. What it keeps is {@linkplain Workspace#copyOut copied out} of the scratch space. */
    Small prepare(SmallPolynomial bigF, Workspace w);

    /** A prepared h. Safe to share between threads. */
    interface Dense {
        /** Sets {@code out} to r * h, in 0 .. q - 1. */
        void multiply(SmallPolynomial r, int[] out, Workspace w);
    }

    /** A prepared F. Safe to share between threads. */
    interface Small {
        /** Sets {@code out} to a polynomial that is F * e modulo q. The coefficients of e are in 0 .. q - 1. */
        void multiply(int[] e, int[] out, Workspace w);

        /** Zeroes F. A product that overlaps this still ends, with a useless result. */
        void wipe();
    }
}
