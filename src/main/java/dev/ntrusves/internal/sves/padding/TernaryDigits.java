package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;

/** p = 3: each three bits v of M give the trits v / 3 and v % 3. As n is odd, one trit is left over, and it is 0. */
public final class TernaryDigits implements Digits {
    /** The least multiple of 3 that keeps m' - mask from being negative: -1 - 244 + 246 = 1. */
    private static final int ABOVE_ANY_MASK = 246;

    private final int n;
    private final Modulus modulus;
    private final int pairs;
    private final int dm0;
    private final BitOrder order;

    /** Takes the bits of each byte of M in this order. The first bit of three is the top bit of v in either. */
    public TernaryDigits(SvesParameters set, BitOrder order) {
        n = set.n();
        modulus = new Modulus(set.q());
        pairs = n / 2;
        dm0 = set.dm0();
        this.order = order;
    }

    @Override
    public int paddedBytes() {
        return Packing.length(pairs, 3);
    }

    @Override
    public void conceal(byte[] padded, int[] mask, int[] mPrime, Workspace w) {
        int[] groups = w.ints(pairs);
        orderBits(padded);
        Packing.unpackMsb(padded, 0, 3, groups, pairs);
        cut(groups, mPrime);
        add(mPrime, mask);
    }

    /** Leaves v in the place of v % 3, since the sum is reduced anyway. */
    private static void cut(int[] groups, int[] trits) {
        for (int k = 0; k < groups.length; k++) {
            trits[2 * k] = Mod3.quotient(groups[k]);
            trits[2 * k + 1] = groups[k];
        }
        trits[trits.length - 1] = 0;
    }

    private static void add(int[] trits, int[] mask) {
        for (int i = 0; i < trits.length; i++) {
            trits[i] = Mod3.reduce(trits[i] + mask[i] + 1) - 1; // the sum modulo 3, as -1, 0 or 1
        }
    }

    @Override
    public int unmask(int[] mPrime, int[] mask, byte[] padded, Workspace w) {
        int[] t = w.polynomial();
        subtract(mPrime, mask, t);
        int[] groups = w.ints(pairs);
        int all = join(t, groups);
        Packing.packMsb(groups, pairs, 3, padded, 0);
        orderBits(padded);
        // Only the pair (2, 2) gives 8. Left unchecked, it or the last trit would give a message a second ciphertext.
        return Masks.zero(all & 8) & Masks.zero(t[n - 1]);
    }

    private static void subtract(int[] mPrime, int[] mask, int[] trits) {
        for (int i = 0; i < trits.length; i++) {
            trits[i] = Mod3.reduce(mPrime[i] - mask[i] + ABOVE_ANY_MASK); // Math.floorMod(mPrime[i] - mask[i], 3)
        }
    }

    /** Returns the OR of all the groups. */
    private static int join(int[] trits, int[] groups) {
        int all = 0;
        for (int k = 0; k < groups.length; k++) {
            groups[k] = 3 * trits[2 * k] + trits[2 * k + 1];
            all |= groups[k];
        }
        return all;
    }

    private void orderBits(byte[] padded) {
        if (order == BitOrder.LSB) {
            for (int i = 0; i < padded.length; i++) {
                padded[i] = (byte) (Integer.reverse(padded[i]) >>> 24);
            }
        }
    }

    @Override
    public void reduce(int[] a) {
        modulus.centre(a);
        Coefficients.centreMod3(a);
    }

    @Override
    public int meetsDm0(int[] mPrime) {
        int minus = Coefficients.minusOnes(mPrime);
        int nonZero = Coefficients.sum(mPrime) + 2 * minus;
        return ~Masks.less(minus, dm0) & ~Masks.less(nonZero - minus, dm0) & ~Masks.less(n - nonZero, dm0);
    }
}
