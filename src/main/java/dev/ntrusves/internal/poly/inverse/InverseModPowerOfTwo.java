package dev.ntrusves.internal.poly.inverse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Spectrum;
import java.util.ArrayList;
import java.util.List;

/**
 * Inversion modulo (2^logQ, X^n - 1), by Newton's iteration from the inverse modulo 2. It is immutable.
 *
 * <p>If a * b = 1 - 2^k * e, then 1/a = b * (1 + 2^k * e + 2^2k * e^2 + ...). Modulo 2 a square only moves
 * coefficients, so the third term gives one more bit for nothing: a round goes from k bits to 2k + 1, and three rounds
 * reach 15. A round computes only the new bits of b, its <em>digit</em>, and updates e from that digit alone. So every
 * product has a small operand, and gets a short transform.
 *
 * <p>Timing: no branch or array index depends on a coefficient.
 */
public final class InverseModPowerOfTwo {
    private final int n;
    private final List<Round> rounds = new ArrayList<>();
    private final Convolution byDigit;

    /** Takes b from {@code known} correct bits to {@code known + gained}. */
    private record Round(int known, int gained, Modulus digits, Convolution product) {}

    /** Plans the inversion of polynomials within a bound, for {@code 2 <= logQ <= 15}. */
    public InverseModPowerOfTwo(int n, int logQ, Bound bound) {
        this.n = n;
        int widest = 1;
        for (int known = 1, next; known < logQ; known = next) {
            // The last digit is never multiplied by a, so the last round gains all that it can.
            next = 2 * known + 1 >= logQ ? logQ : Math.min(2 * known + 1, logQ / 2);
            Bound digit = Bound.dense(n, 1 << (next - known - 1));
            rounds.add(
                    new Round(known, next - known, new Modulus(1 << (next - known)), new Convolution(n, digit, digit)));
            if (next < logQ) {
                widest = Math.max(widest, digit.maxAbs());
            }
        }
        byDigit = new Convolution(n, bound, Bound.dense(n, widest));
    }

    /**
     * Sets {@code out}, which must not be {@code a}, to the inverse. Only the low logQ bits of a coefficient count.
     *
     * @return the mask of "a is invertible"
     */
    public int invert(int[] a, int[] out, Workspace w) {
        int invertible = InverseMod2.invert(a, out, w) & -(Coefficients.sum(a) & 1);
        // X^n - 1 = (X - 1) * Phi, and Phi(1) is odd: adding Phi or not makes the inverse right at X = 1 as well.
        int flip = ~Coefficients.sum(out) & 1;
        for (int i = 0; i < n; i++) {
            out[i] ^= flip;
        }
        int[] digit = Coefficients.copy(out, w);
        int[] error = w.polynomial();
        int[] scratch = w.polynomial();
        error[0] = 1;
        int digitBits = 1;
        Spectrum spectrum = byDigit.lend(a, w);
        for (Round round : rounds) {
            spectrum.multiply(digit, scratch, w);
            subtractAndShift(error, scratch, digitBits);
            digitBits = round.gained();
            System.arraycopy(error, 0, digit, 0, n);
            if (digitBits > round.known()) {
                addSquare(digit, error, round.known());
            }
            round.digits().centre(digit);
            System.arraycopy(out, 0, scratch, 0, n);
            round.digits().centre(scratch);
            round.product().multiply(scratch, digit, digit, w);
            round.digits().centre(digit);
            addShifted(out, digit, round.known());
        }
        return invertible;
    }

    private static void subtractAndShift(int[] a, int[] b, int bits) {
        for (int i = 0; i < a.length; i++) {
            a[i] = (a[i] - b[i]) >> bits;
        }
    }

    /** Adds 2^shift * e(X^2), which is 2^shift * e^2 modulo 2^(shift + 1). */
    private static void addSquare(int[] a, int[] e, int shift) {
        int half = a.length / 2;
        for (int i = 0; i < half; i++) {
            a[2 * i] += e[i] << shift;
            a[2 * i + 1] += e[half + 1 + i] << shift;
        }
        a[2 * half] += e[half] << shift;
    }

    private static void addShifted(int[] a, int[] b, int shift) {
        for (int i = 0; i < a.length; i++) {
            a[i] += b[i] << shift;
        }
    }
}
