package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Workspace;

/** p = 3: each three bits v of M give the trits v / 3 and v % 3. As n is odd, one trit is left over, and it is 0. */
final class TernaryDigits implements Digits {
    private final int n;
    private final Modulus modulus;
    private final int pairs;
    private final int dm0;
    /** Bouncy Castle takes the bits of a byte from the bottom, though the first of three is still the top bit of v. */
    private final boolean bottomFirst;

    TernaryDigits(SvesParameters set) {
        n = set.n();
        modulus = new Modulus(set.q());
        pairs = n / 2;
        dm0 = set.dm0();
        bottomFirst = set.dialect() == Dialect.BC;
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
        for (int k = 0; k < groups.length; k++) {
            mPrime[2 * k] = Mod3.quotient(groups[k]);
            mPrime[2 * k + 1] = groups[k]; // reduced below
        }
        mPrime[n - 1] = 0;
        for (int i = 0; i < mPrime.length; i++) {
            mPrime[i] = Mod3.reduce(mPrime[i] + mask[i] + 1) - 1;
        }
    }

    @Override
    public int reveal(int[] mPrime, int[] mask, byte[] padded, Workspace w) {
        int[] t = w.polynomial();
        for (int i = 0; i < t.length; i++) {
            t[i] = Mod3.reduce(mPrime[i] - mask[i] + 246);
        }
        int[] groups = w.ints(pairs);
        int all = 0;
        for (int k = 0; k < groups.length; k++) {
            groups[k] = 3 * t[2 * k] + t[2 * k + 1];
            all |= groups[k];
        }
        Packing.packMsb(groups, pairs, 3, padded, 0);
        orderBits(padded);
        // Only the pair (2, 2) gives 8. Left unchecked, it or the last trit would give a message a second ciphertext.
        return Masks.zero(all & 8) & Masks.zero(t[n - 1]);
    }

    private void orderBits(byte[] padded) {
        if (bottomFirst) {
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
    public int isBalanced(int[] mPrime) {
        int counts = 0; // the non-zero ones in the low half, the -1s in the high half
        for (int coefficient : mPrime) {
            counts += coefficient & 0x10001;
        }
        int minus = counts >> 16;
        int nonZero = counts & 0xffff;
        return ~Masks.less(minus, dm0) & ~Masks.less(nonZero - minus, dm0) & ~Masks.less(n - nonZero, dm0);
    }
}
