package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Modulus;

/** p = 2: the digits of M are its first n bits, bottom bit first (BRE2OSP). */
public final class BinaryDigits implements Digits {
    private final int n;
    private final int dm0;
    private final Modulus modulus;

    public BinaryDigits(SvesParameters set) {
        n = set.n();
        dm0 = set.dm0();
        modulus = new Modulus(set.q());
    }

    @Override
    public int paddedBytes() {
        return Packing.length(n, 1);
    }

    @Override
    public void conceal(byte[] padded, int[] mask, int[] mPrime, Workspace w) {
        Packing.unpackLsb(padded, 0, 1, mPrime, n);
        xor(mPrime, mask, mPrime);
    }

    @Override
    public int unmask(int[] mPrime, int[] mask, byte[] padded, Workspace w) {
        int[] bits = w.polynomial();
        xor(mPrime, mask, bits);
        Packing.packLsb(bits, n, 1, padded, 0);
        return -1;
    }

    private static void xor(int[] a, int[] b, int[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = a[i] ^ b[i];
        }
    }

    @Override
    public void reduce(int[] a) {
        modulus.reduce(a); // nothing in an honest a is negative, so it is not centred
        for (int i = 0; i < a.length; i++) {
            a[i] &= 1;
        }
    }

    @Override
    public int meetsDm0(int[] mPrime) {
        int ones = 0;
        for (int bit : mPrime) {
            ones += bit;
        }
        return ~Masks.less(ones, dm0) & ~Masks.less(n - ones, dm0);
    }
}
