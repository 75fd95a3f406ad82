package dev.ntrusves.internal.poly.fft;

/**
 * The loops of {@link PlainFft} that C2 turns into vector code.
 *
 * <p>It does so only for small bodies, with one index over whole arrays and constant offsets within one. Hence the
 * layout: a <em>row</em> of complex numbers is one array, with the imaginary parts a constant distance after the real
 * parts. A split takes (a, b) to (a + s * b, a - s * b); a join undoes it, up to a factor of 2.
 *
 * <p>The order of the statements matters, and so does subtracting a negated product instead of adding: C2 may swap the
 * terms of a sum differently in each unrolled copy, and then leaves the loop scalar. Benchmark any change on each JDK.
 */
final class Butterflies {
    /** Where the imaginary parts of an outer row start, and so its greatest width. */
    static final int OUTER = 96;
    /** Where the imaginary parts of an inner row start, and its width. */
    static final int INNER = 128;
    /** The width of half an inner row. */
    static final int HALF = INNER / 2;

    private Butterflies() {}

    /** Splits two outer rows, with one root for all columns. */
    static void split(double[] a, double[] b, int width, double sRe, double sIm) {
        for (int i = 0; i < width; i++) {
            double aRe = a[i];
            double aIm = a[i + OUTER];
            double bRe = b[i];
            double bIm = b[i + OUTER];
            double re = bRe * sRe - bIm * sIm;
            double im = bRe * sIm - bIm * -sRe;
            a[i] = aRe + re;
            b[i] = aRe - re;
            a[i + OUTER] = aIm + im;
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
            double re = aRe - bRe;
            double im = aIm - bIm;
            a[i] = aRe + bRe;
            b[i] = re * sRe - im * -sIm;
            a[i + OUTER] = aIm + bIm;
            b[i + OUTER] = im * sRe - re * sIm;
        }
    }

    /** Splits the two halves of an inner row, with a root for each column. */
    static void splitHalves(double[] x, double[] s) {
        for (int i = 0; i < HALF; i++) {
            double bRe = x[i + HALF];
            double bIm = x[i + HALF + INNER];
            double sRe = s[i];
            double sIm = s[i + INNER];
            double aRe = x[i];
            double aIm = x[i + INNER];
            double re = bRe * sRe - bIm * sIm;
            double im = bRe * sIm - bIm * -sRe;
            x[i] = aRe + re;
            x[i + HALF] = aRe - re;
            x[i + INNER] = aIm + im;
            x[i + HALF + INNER] = aIm - im;
        }
    }

    /** Joins the two halves of an inner row. */
    static void joinHalves(double[] x, double[] s) {
        for (int i = 0; i < HALF; i++) {
            double bRe = x[i + HALF];
            double bIm = x[i + HALF + INNER];
            double sRe = s[i];
            double sIm = s[i + INNER];
            double aRe = x[i];
            double aIm = x[i + INNER];
            double re = aRe - bRe;
            double im = aIm - bIm;
            x[i] = aRe + bRe;
            x[i + HALF] = re * sRe - im * -sIm;
            x[i + INNER] = aIm + bIm;
            x[i + HALF + INNER] = im * sRe - re * sIm;
        }
    }

    /** Splits two inner rows, with a root for each column. */
    static void split(double[] a, double[] b, double[] s) {
        for (int i = 0; i < INNER; i++) {
            double aRe = a[i];
            double aIm = a[i + INNER];
            double bRe = b[i];
            double bIm = b[i + INNER];
            double sRe = s[i];
            double sIm = s[i + INNER];
            double re = bRe * sRe - bIm * sIm;
            double im = bRe * sIm - bIm * -sRe;
            a[i] = aRe + re;
            b[i] = aRe - re;
            a[i + INNER] = aIm + im;
            b[i + INNER] = aIm - im;
        }
    }

    /** Joins two inner rows. */
    static void join(double[] a, double[] b, double[] s) {
        for (int i = 0; i < INNER; i++) {
            double bRe = b[i];
            double bIm = b[i + INNER];
            double sRe = s[i];
            double sIm = s[i + INNER];
            double aRe = a[i];
            double aIm = a[i + INNER];
            double re = aRe - bRe;
            double im = aIm - bIm;
            a[i] = aRe + bRe;
            b[i] = re * sRe - im * -sIm;
            a[i + INNER] = aIm + bIm;
            b[i + INNER] = im * sRe - re * sIm;
        }
    }

    /** Sets an inner row to a * b, column by column. */
    static void multiply(double[] a, double[] b, double[] product) {
        for (int i = 0; i < INNER; i++) {
            double re = a[i] * b[i] - a[i + INNER] * b[i + INNER];
            double im = a[i] * b[i + INNER] - a[i + INNER] * -b[i];
            product[i] = re;
            product[i + INNER] = im;
        }
    }

    /** Adds a * b to an inner row, column by column. */
    static void multiplyAdd(double[] a, double[] b, double[] sum) {
        for (int i = 0; i < INNER; i++) {
            double re = a[i] * b[i] - a[i + INNER] * b[i + INNER];
            double im = a[i] * b[i + INNER] - a[i + INNER] * -b[i];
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
