package dev.ntrusves.internal.poly.inverse;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.Modulus;

/**
 * Inverts in Z_q[X]/(X^n - 1), for different odd primes n and q, by the method of Itoh and Tsujii.
 *
 * <p>With d the order of q modulo n, the ring is a product of subfields of GF(q^d), so a unit a has the
 * inverse a^(q^d - 2). Put r = 1 + q + ... + q^(d-1); then q^d - 2 = (r - 1) + r * (q - 2). Raising to a power of q
 * only permutes the coefficients, so a^(r - 1) takes at most 2 log d products, and the rest at most 2 log q.
 *
 * <p>Timing: every branch and index follows from n and q.
 */
public final class InverseModPrime {
    private final int n;
    private final int order;
    private final Modulus modulus;
    private final Convolution product;

    /** Plans inversions for a q below 2^15. */
    public InverseModPrime(int n, int q) {
        this.n = n;
        modulus = new Modulus(q);
        Bound residues = Bound.dense(n, q / 2);
        product = new Convolution(n, residues, residues);
        int d = 1;
        for (int power = q % n; power > 1; power = power * q % n) {
            d++;
        }
        order = d;
    }

    /** Sets {@code out} to the centred inverse of the centred {@code a}, and returns the mask of its existence. */
    public int invert(int[] a, int[] out, Workspace w) {
        int[] norm = w.polynomial();
        int[] power = w.polynomial();

        // With E(k) = a^(1 + q + ... + q^(k-1)), E(k + l) = E(k)^(q^l) * E(l). We need E(d - 1)^q = a^(r - 1).
        power[0] = 1;
        for (int k = 0, bit = Integer.highestOneBit(order - 1); bit > 0; bit >>= 1) {
            if (k > 0) {
                frobenius(power, k, out);
                multiply(out, power, w);
                k *= 2;
            }
            if (((order - 1) & bit) != 0) {
                frobenius(power, 1, out);
                System.arraycopy(a, 0, power, 0, n);
                multiply(out, power, w);
                k++;
            }
        }
        frobenius(power, 1, out);

        System.arraycopy(a, 0, norm, 0, n);
        multiply(out, norm, w);
        for (int exponent = modulus.q() - 2; exponent > 0; exponent >>= 1) {
            if ((exponent & 1) != 0) {
                multiply(norm, out, w);
            }
            if (exponent > 1) {
                multiply(norm, norm, w);
            }
        }

        System.arraycopy(a, 0, norm, 0, n);
        multiply(out, norm, w);
        int difference = norm[0] - 1;
        for (int i = 1; i < n; i++) {
            difference |= norm[i];
        }
        return Masks.zero(difference);
    }

    /** Sets {@code out} to a^(q^k), which is a(X^(q^k)). */
    private void frobenius(int[] a, int k, int[] out) {
        int step = 1;
        for (int i = 0; i < k; i++) {
            step = step * modulus.q() % n;
        }
        for (int i = 0, to = 0; i < n; i++) {
            out[to] = a[i];
            to += step - n;
            to += n & (to >> 31);
        }
    }

    /** Multiplies {@code b} by {@code a}, which may be the same array. Both are centred, and so is the result. */
    private void multiply(int[] a, int[] b, Workspace w) {
        product.multiply(a, b, b, modulus, w);
    }
}
