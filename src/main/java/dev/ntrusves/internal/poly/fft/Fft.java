package dev.ntrusves.internal.poly.fft;

import dev.ntrusves.internal.ct.Workspace;

/**
 * Multiplies real sequences modulo X^length + 1 in floating point, by a fast Fourier transform of one size.
 *
 * <p>With j the imaginary unit, X^length + 1 has the factor X^(length/2) - j, and a real sequence is known from its
 * residue there: the first half gives the real parts and the second half the imaginary parts. A transform splits that
 * modulus again and again, down to <em>leaves</em> X^k - w that are multiplied by the schoolbook method.
 *
 * <p><b>No subnormals</b>, which many processors handle slowly. A key's inputs are integers, the other operand's are
 * multiples of {@link #DITHER}, and a root of unity is a multiple of 2^-63 in each part ({@link Root}). Rounding keeps
 * a multiple of 2^-k such a multiple, so only products refine the grid. A path meets at most 9 roots in a transform and
 * one more in a key, which is also scaled by {@link #SCALE} and by 1/leaves (at most 63 bits more). A transform of 1024
 * plain points has the most, and there every value is zero or at least 2^(900 - 70 - 29 * 63) = 2^-997, and below
 * 2^970.
 *
 * <p>Timing: loops and indices depend on the length alone. We assume that the processor adds and multiplies zeros and
 * normal doubles in constant time.
 */
public interface Fft {
    /** Products come out multiplied by this power of two, to keep them far from the subnormal range. */
    double SCALE = 0x1p900;

    /**
     * What stands for zero in the operand that varies. A transform of nothing but zeros is measurably quicker, by about
     * a cycle, and a chosen ciphertext can make it depend on the key whether a product gets one. Added to any other
     * integer this is lost. It adds under 2^-11 to an {@link #errorFactor}, which is less than that is rounded up by.
     */
    double DITHER = 0x1p-70;

    /** The relative error of one complex product by a {@link Root}, in units of 2^-53: over 1 + sqrt(2) + 1.75. */
    double ROOT_ERROR = 4.25;

    /** Returns the number of real coefficients. */
    int length();

    /**
     * Returns e such that each coefficient of x * y errs by less than e * 2^-53 * |x| * |y|, in Euclidean norms.
     * It is three times the errors of the passes, plus that of a leaf. docs/rounding.md has the proof.
     */
    double errorFactor();

    /** Returns the number of rows that a transformed operand takes. */
    int keyRows();

    /** Returns their length. */
    int keyWidth();

    /** Returns a transformed operand that lies in these rows. */
    Key key(double[][] rows);

    /** Returns one that has rows of its own. */
    default Key newKey() {
        return key(new double[keyRows()][keyWidth()]);
    }

    /** A transformed operand. Once loaded, it may be used by several threads. */
    interface Key {

        /** Becomes the transform of the sequence, which it may overwrite. */
        void load(double[] sequence, Workspace w);

        /**
         * Replaces the sequence by {@link #SCALE} times its product with this key.
         *
         * @param inputs from here on the sequence is taken as zero, whatever it holds
         * @param outputs from here on the result is not needed
         */
        void multiply(double[] sequence, int inputs, int outputs, Workspace w);

        /** Zeroes the key. */
        void wipe();
    }
}
