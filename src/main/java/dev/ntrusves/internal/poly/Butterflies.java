package dev.ntrusves.internal.poly;

/**
 * The loops of {@link PlainFft} that C2 turns into vector code.
 *
 * <p>It does so only for small bodies, with one index over whole arrays and constant offsets within one. Hence the
 * layout: a <em>row</em> of complex numbers is one array, with the imaginary parts a constant distance after the real
 * parts. A split takes (a, b) to (a + s * b, a - s * b); a join undoes it, up to a factor of 2.
 */
final class Butterflies {
    /** Where the imaginary parts of an outer row start, and so its greatest width. */
    static final int OUTER = 96;
    /** Where the imaginary parts of an inner row start, and its width. */
    static final int INNER = 64;

    private Butterflies() {}

    /** Splits two outer rows, with one root for all columns. */
    static void split(double[] a, double[] b, int width, double sRe, double sIm) {
        for (int i = 0; i < width; i++) {
            double re = b[i] * sRe - b[i + OUTER] * sIm;
            double im = b[i] * sIm + b[i + OUTER] * sRe;
            double aRe = a[i];
            double aIm = a[i + OUTER];
            a[i] = aRe + re;
            a[i + OUTER] = aIm + im;
            b[i] = aRe - re;
            b[i + OUTER] = aIm - im;
        }
    }

    /** Joins two outer rows. */
    static void join(double[] a, double[] b, int width, double sRe, double sIm) {
        for (int i = 0; i < width; i++) {
            double aRe = a[i];
            double aIm = a[i + OUTER];
            double bRe = b[i];
            double bIm = b[i + OUTER];
            a[i] = aRe + bRe;
            a[i + OUTER] = aIm + bIm;
            b[i] = (aRe - bRe) * sRe + (aIm - bIm) * sIm;
            b[i + OUTER] = (aIm - bIm) * sRe - (aRe - bRe) * sIm;
        }
    }

    /** Splits two inner rows, with a root for each column. */
    static void split(double[] a, double[] b, double[] s) {
        for (int i = 0; i < INNER; i++) {
            double re = b[i] * s[i] - b[i + INNER] * s[i + INNER];
            double im = b[i] * s[i + INNER] + b[i + INNER] * s[i];
            double aRe = a[i];
            double aIm = a[i + INNER];
            a[i] = aRe + re;
            a[i + INNER] = aIm + im;
            b[i] = aRe - re;
            b[i + INNER] = aIm - im;
        }
    }

    /** Joins two inner rows. */
    static void join(double[] a, double[] b, double[] s) {
        for (int i = 0; i < INNER; i++) {
            double aRe = a[i];
            double aIm = a[i + INNER];
            double bRe = b[i];
            double bIm = b[i + INNER];
            double sRe = s[i];
            double sIm = s[i + INNER];
            a[i] = aRe + bRe;
            a[i + INNER] = aIm + bIm;
            b[i] = (aRe - bRe) * sRe + (aIm - bIm) * sIm;
            b[i + INNER] = (aIm - bIm) * sRe - (aRe - bRe) * sIm;
        }
    }

    /** Sets an inner row to a * b, column by column. */
    static void multiply(double[] a, double[] b, double[] product) {
        for (int i = 0; i < INNER; i++) {
            double re = a[i] * b[i] - a[i + INNER] * b[i + INNER];
            double im = a[i] * b[i + INNER] + a[i + INNER] * b[i];
            product[i] = re;
            product[i + INNER] = im;
        }
    }

    /** Adds a * b to an inner row, column by column. */
    static void multiplyAdd(double[] a, double[] b, double[] sum) {
        for (int i = 0; i < INNER; i++) {
            double re = a[i] * b[i] - a[i + INNER] * b[i + INNER];
            double im = a[i] * b[i + INNER] + a[i + INNER] * b[i];
            sum[i] += re;
            sum[i + INNER] += im;
        }
    }

    /** Sets an inner row to a real multiple of another. */
    static void scale(double[] a, double factor, double[] product) {
        for (int i = 0; i < 2 * INNER; i++) {
            product[i] = a[i] * factor;
        }
    }
}
