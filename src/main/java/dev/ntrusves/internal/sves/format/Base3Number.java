package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import java.math.BigInteger;
import java.security.InvalidKeyException;

/**
 * A simple f as the big-endian number whose digit i in base 3 is f[i] + 1. The plain form is a BigInteger, which would
 * show the number in its timing and leave copies of it; KeysTest holds this class to it.
 *
 * <p>Timing: shows only whether, and why, a number is refused.
 */
final class Base3Number {
    private Base3Number() {}

    /** Returns the length in bytes for n coefficients. */
    static int length(int n) {
        return Packing.length(1, BigInteger.valueOf(3).pow(n).bitLength());
    }

    /** Reads the number that ends the array, by long division by 3^5, again and again. */
    static SmallPolynomial read(byte[] in, int offset, Shape shape, Workspace w) throws InvalidKeyException {
        byte[] number = w.bytes(in.length - offset);
        System.arraycopy(in, offset, number, 0, number.length);
        // Enough digits for any such number, since 243^(1 + 1/64) > 256.
        byte[] digits = w.bytes(number.length + number.length / 64 + 1);
        for (int k = 0; k < digits.length; k++) {
            int remainder = 0;
            for (int i = 0; i < number.length; i++) {
                int x = remainder << 8 | (number[i] & 0xff);
                int quotient = (x * 69043) >>> 24; // x / 243, for x < 243 * 256
                number[i] = (byte) quotient;
                remainder = x - Trits.LIMIT * quotient;
            }
            digits[k] = (byte) remainder;
        }
        int[] trits = w.ints(Trits.PER_BYTE * digits.length);
        Trits.unpack(digits, 0, trits, trits.length);
        int[] f = w.polynomial();
        int excess = 0;
        for (int i = f.length; i < trits.length; i++) {
            excess |= trits[i];
        }
        if (excess != 0) {
            throw new InvalidKeyException("f is not below 3^N");
        }
        for (int i = 0; i < f.length; i++) {
            f[i] = trits[i] - 1;
        }
        return SmallPolynomial.fromCoefficients(f, shape, "f");
    }

    /** Writes into the zeros that end the array, by Horner's rule in base 3^5. */
    static void write(SmallPolynomial f, byte[] out, int offset, Workspace w) {
        int[] trits = Coefficients.copy(f.coefficients(), w);
        Coefficients.addPhi(trits, 1);
        byte[] digits = w.bytes(Trits.length(trits.length));
        Trits.pack(trits, trits.length, digits, 0);
        for (int k = digits.length - 1; k >= 0; k--) {
            int carry = digits[k] & 0xff;
            for (int i = out.length - 1; i >= offset; i--, carry >>= 8) {
                carry += Trits.LIMIT * (out[i] & 0xff);
                out[i] = (byte) carry;
            }
        }
    }
}
