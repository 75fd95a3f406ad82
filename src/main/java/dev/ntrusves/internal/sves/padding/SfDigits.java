package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;

/**
 * The digits of net.sf.ntru, which differ from {@link TernaryDigits} in two ways.
 *
 * <p>In the sets that have its number maxM1, the spare trit comes first, and it is m' that is 0 there. The library also
 * draws b again while the digits of M and the mask add up to more than maxM1. We do not. No decryption checks that
 * rule, the number of draws would show the sum of the message's digits, and some messages never meet it.
 *
 * <p>Its keys have 9 * g in place of 3 * g, so that some honest ciphertexts have a coefficient of a that wraps around
 * q. The library refuses those. We undo one such wrap.
 */
public final class SfDigits implements Digits {
    private final TernaryDigits digits;
    private final Modulus modulus;
    private final boolean spareFirst;

    public SfDigits(SvesParameters set, boolean spareFirst) {
        digits = new TernaryDigits(set, BitOrder.LSB);
        modulus = new Modulus(set.q());
        this.spareFirst = spareFirst;
    }

    @Override
    public int paddedBytes() {
        return digits.paddedBytes();
    }

    @Override
    public void conceal(byte[] padded, int[] mask, int[] mPrime, Workspace w) {
        digits.conceal(padded, spareFirst ? withoutFirst(mask, w) : mask, mPrime, w);
        if (spareFirst) {
            System.arraycopy(mPrime, 0, mPrime, 1, mPrime.length - 1);
            mPrime[0] = 0;
        }
    }

    @Override
    public int unmask(int[] mPrime, int[] mask, byte[] padded, Workspace w) {
        return spareFirst
                ? digits.unmask(withoutFirst(mPrime, w), withoutFirst(mask, w), padded, w) & Masks.zero(mPrime[0])
                : digits.unmask(mPrime, mask, padded, w);
    }

    /** Returns the other n - 1 coefficients, and then a zero. */
    private static int[] withoutFirst(int[] a, Workspace w) {
        int[] rest = w.polynomial();
        System.arraycopy(a, 1, rest, 0, rest.length - 1);
        rest[rest.length - 1] = 0;
        return rest;
    }

    /**
     * Over the integers a(1) = m'(1), which is small. So if the centred coefficients add up to about q, one has wrapped
     * from below, and it is almost surely the greatest; likewise for -q. A wrong guess fails the later checks.
     */
    @Override
    public void reduce(int[] a) {
        modulus.centre(a);
        int q = modulus.q();
        int least = 0;
        int greatest = 0;
        for (int coefficient : a) {
            least = Masks.select(Masks.less(coefficient, least), coefficient, least);
            greatest = Masks.select(Masks.less(greatest, coefficient), coefficient, greatest);
        }
        int sum = Coefficients.sum(a);
        int down = q & Masks.less(q / 2, sum);
        int up = q & Masks.less(sum, -q / 2);
        for (int i = 0; i < a.length; i++) {
            a[i] += (up & Masks.equal(a[i], least)) - (down & Masks.equal(a[i], greatest));
        }
        Coefficients.centreMod3(a);
    }

    @Override
    public int meetsDm0(int[] mPrime) {
        return digits.meetsDm0(mPrime);
    }
}
