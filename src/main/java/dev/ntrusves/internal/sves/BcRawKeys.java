package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Trits;
import dev.ntrusves.internal.poly.Workspace;
import java.security.InvalidKeyException;
import java.util.Arrays;

/**
 * The keys of Bouncy Castle's NTRUEngine: RE2OSP(h), and in a private key then the secret. A simple f is the big-endian
 * number whose base-3 digit i is f[i] + 1. A product is six lists of positions, each padded to a whole byte.
 */
final class BcRawKeys implements RawKeys {
    private static final int FIVE_TRITS = 243;

    private final SvesParameters set;
    private final Shape shape;

    BcRawKeys(SvesParameters set, Shape shape) {
        this.set = set;
        this.shape = shape;
    }

    @Override
    public Contents readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        RawKeys.checkLength("A raw private key", set, raw, set.privateKeyBytes());
        SmallPolynomial bigF = shape.isProduct() ? readLists(raw, w) : readNumber(raw, w);
        return new Contents(bigF, Arrays.copyOf(raw, set.ringLen()));
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] ring, byte[] raw, Workspace w) {
        System.arraycopy(ring, 0, raw, 0, ring.length);
        if (shape.isProduct()) {
            writeLists(bigF.ascendingPositions(w), raw, w);
        } else {
            writeNumber(bigF.coefficients(), raw, w);
        }
    }

    private SmallPolynomial readLists(byte[] raw, Workspace w) throws InvalidKeyException {
        int[] positions = w.ints(shape.positions());
        int[] list = w.ints(positions.length);
        int spare = 0;
        for (int group = 0, from = 0, at = set.ringLen(); from < positions.length; group++) {
            int count = shape.plus(group / 2);
            Packing.unpackLsb(raw, at, set.positionBits(), list, count);
            System.arraycopy(list, 0, positions, from, count);
            from += count;
            at += Packing.length(count, set.positionBits());
            spare |= (raw[at - 1] & 0xff) >> (8 - (-count * set.positionBits() & 7));
        }
        if (spare != 0) {
            throw new InvalidKeyException("F has spare bits that are not zero");
        }
        return SmallPolynomial.fromPositions(positions, shape, "F", w);
    }

    private void writeLists(int[] positions, byte[] raw, Workspace w) {
        int[] list = w.ints(positions.length);
        for (int group = 0, from = 0, at = set.ringLen(); from < positions.length; group++) {
            int count = shape.plus(group / 2);
            System.arraycopy(positions, from, list, 0, count);
            Packing.packLsb(list, count, set.positionBits(), raw, at);
            from += count;
            at += Packing.length(count, set.positionBits());
        }
    }

    /** Long division by 3^5, again and again. BigInteger would show the number in its timing and leave copies. */
    private SmallPolynomial readNumber(byte[] raw, Workspace w) throws InvalidKeyException {
        byte[] number = w.bytes(raw.length - set.ringLen());
        System.arraycopy(raw, set.ringLen(), number, 0, number.length);
        // Enough digits for any such number, since 243^(1 + 1/64) > 256.
        byte[] digits = w.bytes(number.length + number.length / 64 + 1);
        for (int k = 0; k < digits.length; k++) {
            int remainder = 0;
            for (int i = 0; i < number.length; i++) {
                int x = remainder << 8 | (number[i] & 0xff);
                int quotient = (x * 69043) >>> 24; // x / 243, for x < 243 * 256
                number[i] = (byte) quotient;
                remainder = x - FIVE_TRITS * quotient;
            }
            digits[k] = (byte) remainder;
        }
        int[] trits = w.ints(5 * digits.length);
        Trits.unpack(digits, 0, trits, trits.length);
        int excess = 0;
        for (int i = set.n(); i < trits.length; i++) {
            excess |= trits[i];
        }
        if (excess != 0) {
            throw new InvalidKeyException("f is not below 3^N");
        }
        int[] f = w.polynomial();
        for (int i = 0; i < f.length; i++) {
            f[i] = trits[i] - 1;
        }
        return SmallPolynomial.fromCoefficients(f, shape, "f");
    }

    /** Horner's rule in base 3^5. */
    private void writeNumber(int[] f, byte[] raw, Workspace w) {
        int[] trits = w.polynomial();
        for (int i = 0; i < f.length; i++) {
            trits[i] = f[i] + 1;
        }
        byte[] digits = w.bytes(set.tritBytes());
        Trits.pack(trits, trits.length, digits, 0);
        for (int k = digits.length - 1; k >= 0; k--) {
            int carry = digits[k] & 0xff;
            for (int i = raw.length - 1; i >= set.ringLen(); i--, carry >>= 8) {
                carry += FIVE_TRITS * (raw[i] & 0xff);
                raw[i] = (byte) carry;
            }
        }
    }
}
