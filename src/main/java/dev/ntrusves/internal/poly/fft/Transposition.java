package dev.ntrusves.internal.poly.fft;

import static dev.ntrusves.internal.poly.fft.Butterflies.HALF;
import static dev.ntrusves.internal.poly.fft.Butterflies.INNER;
import static dev.ntrusves.internal.poly.fft.Butterflies.OUTER;

/**
 * The scalar middle of {@link PlainFft}: a four-way split of one outer row, whose quarters become four columns of the
 * inner rows. C2 cannot vectorise a transposition, so the loads and stores are made to pay for two levels as well.
 */
final class Transposition {
    private final int column;
    private final double re1;
    private final double im1;
    private final double re2;
    private final double im2;
    private final double re3;
    private final double im3;

    /** Column {@code column + m} gets the residue modulo X^quarter - j^m * s, where s^4 is the row's own root. */
    Transposition(Root s, int column) {
        this.column = column;
        re1 = s.re();
        im1 = s.im();
        re2 = s.power(2).re();
        im2 = s.power(2).im();
        re3 = s.power(3).re();
        im3 = s.power(3).im();
    }

    /** With quarters x_k, column m gets the sum of j^(mk) * s^k * x_k, folded into the two halves of the rows. */
    void split(double[] x, double[][] inner, int rows) {
        int quarter = 2 * rows;
        for (int i = 0; i < quarter; i++) {
            int upper = (rows - 1 - i) >> 31;
            int c = column + (upper & HALF);
            int i1 = i + quarter;
            int i2 = i1 + quarter;
            int i3 = i2 + quarter;
            double bRe = x[i1] * re1 - x[i1 + OUTER] * im1;
            double bIm = x[i1] * im1 + x[i1 + OUTER] * re1;
            double cRe = x[i2] * re2 - x[i2 + OUTER] * im2;
            double cIm = x[i2] * im2 + x[i2 + OUTER] * re2;
            double dRe = x[i3] * re3 - x[i3 + OUTER] * im3;
            double dIm = x[i3] * im3 + x[i3 + OUTER] * re3;
            double aRe = x[i];
            double aIm = x[i + OUTER];
            double[] y = inner[i - (upper & rows)];
            y[c + INNER + 3] = (aIm - cIm) - (bRe - dRe);
            y[c] = (aRe + cRe) + (bRe + dRe);
            y[c + 1] = (aRe - cRe) - (bIm - dIm);
            y[c + 2] = (aRe + cRe) - (bRe + dRe);
            y[c + 3] = (aRe - cRe) + (bIm - dIm);
            y[c + INNER] = (aIm + cIm) + (bIm + dIm);
            y[c + INNER + 1] = (aIm - cIm) + (bRe - dRe);
            y[c + INNER + 2] = (aIm + cIm) - (bIm + dIm);
        }
    }

    /** Undoes {@link #split}, up to a factor of 4. */
    void join(double[] x, double[][] inner, int rows) {
        int quarter = 2 * rows;
        for (int i = 0; i < quarter; i++) {
            int upper = (rows - 1 - i) >> 31;
            int c = column + (upper & HALF);
            double[] y = inner[i - (upper & rows)];
            double oddDiffIm = y[c + INNER + 1] - y[c + INNER + 3];
            double oddSumIm = y[c + INNER + 1] + y[c + INNER + 3];
            double evenSumRe = y[c] + y[c + 2];
            double evenDiffRe = y[c] - y[c + 2];
            double oddSumRe = y[c + 1] + y[c + 3];
            double oddDiffRe = y[c + 1] - y[c + 3];
            double evenSumIm = y[c + INNER] + y[c + INNER + 2];
            double evenDiffIm = y[c + INNER] - y[c + INNER + 2];
            x[i] = evenSumRe + oddSumRe;
            x[i + OUTER] = evenSumIm + oddSumIm;
            untwist(x, i + quarter, evenDiffRe + oddDiffIm, evenDiffIm - oddDiffRe, re1, im1);
            untwist(x, i + 2 * quarter, evenSumRe - oddSumRe, evenSumIm - oddSumIm, re2, im2);
            untwist(x, i + 3 * quarter, evenDiffRe - oddDiffIm, evenDiffIm + oddDiffRe, re3, im3);
        }
    }

    private static void untwist(double[] x, int i, double re, double im, double sRe, double sIm) {
        x[i] = re * sRe + im * sIm;
        x[i + OUTER] = im * sRe - re * sIm;
    }
}
