package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Workspace;

/**
 * The side of SVES that works modulo p: the padded message M as n digits, and the masked message m'. As a polynomial,
 * m' has the coefficients 0 and 1, or -1, 0 and 1.
 *
 * <p>Timing: no branch, index or division depends on a digit.
 */
public interface Digits {
    /** Returns the length of M with all its padding. */
    int paddedBytes();

    /** Sets {@code mPrime} to the digits of M plus the mask. May overwrite M. */
    void conceal(byte[] padded, int[] mask, int[] mPrime, Workspace w);

    /** Sets M from m' minus the mask, and returns all ones if {@link #conceal} can give this m', else zero. */
    int unmask(int[] mPrime, int[] mask, byte[] padded, Workspace w);

    /** Turns a = f * e, which is known modulo q, into a modulo p. */
    void reduce(int[] a);

    /** Returns all ones if each of the p values occurs at least dm0 times in m', else zero. */
    int meetsDm0(int[] mPrime);
}
