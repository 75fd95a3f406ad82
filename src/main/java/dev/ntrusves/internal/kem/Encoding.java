package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;

/**
 * The bytes of a set's polynomials. Round 3 stores all coefficients but the last; the 2017 KEM stores them all.
 *
 * <p>Timing: no branch or array index depends on a coefficient.
 */
final class Encoding {
    private final KemParameters set;
    private final int stored;
    private final Modulus modulus;

    Encoding(KemParameters set) {
        this.set = set;
        modulus = new Modulus(set.q());
        stored = set.storedCoefficients();
    }

    /** Writes a polynomial that is ternary modulo 4. */
    void packTernary(int[] a, byte[] out, int offset, Workspace w) {
        int[] trits = w.polynomial();
        toTrits(a, trits);
        Trits.pack(trits, stored, out, offset);
    }

    private static void toTrits(int[] a, int[] trits) {
        for (int i = 0; i < trits.length; i++) {
            trits[i] = (a[i] & 3) ^ (a[i] >> 1 & 1); // 0, 1 and -1 end in the bits 00, 01 and 11, and give 0, 1 and 2
        }
    }

    /** Reads a ternary polynomial into zeros, and returns the mask of "these bytes are its one encoding". */
    int unpackTernary(byte[] in, int offset, int[] a) {
        int canonical = Trits.unpack(in, offset, a, stored);
        Coefficients.centreMod3(a);
        return canonical;
    }

    void packModQ(int[] a, byte[] out, int offset) {
        Packing.packLsb(a, stored, set.logQ(), out, offset);
    }

    /** Reads a centred polynomial into zeros, which it returns. A last coefficient that is not stored is zero. */
    int[] unpackModQ(byte[] in, int offset, int[] a) {
        Packing.unpackLsb(in, offset, set.logQ(), a, stored);
        modulus.centre(a);
        return a;
    }

    /** Reads a centred public key or ciphertext. A last coefficient that is not stored makes the sum zero. */
    int[] unpackSumZero(byte[] in, int[] a) {
        unpackModQ(in, 0, a);
        if (stored < a.length) {
            a[stored] = -Coefficients.sum(a) << -set.logQ() >> -set.logQ(); // -sum modulo q, centred
        }
        return a;
    }

    /** Returns the mask of "the unused bits after this polynomial modulo q are zero". */
    int hasZeroSpareBits(byte[] in, int offset) {
        return Masks.zero(BitOrder.LSB.spareBits(in, offset, set.logQ(), stored));
    }
}
