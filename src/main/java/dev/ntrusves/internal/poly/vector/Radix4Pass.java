package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.Root;

/** A four-way pass: u = j. */
final class Radix4Pass extends Pass {
    Radix4Pass(Root[] moduli, int points) {
        super(4, moduli, points);
    }

    @Override
    double error() {
        return Fft.ROOT_ERROR + 2;
    }

    @Override
    void split(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            int i2 = i1 + stride;
            int i3 = i2 + stride;
            var s3Im = all(roots[6 * b + 5]);
            var s3Re = all(roots[6 * b + 4]);
            var s2Im = all(roots[6 * b + 3]);
            var s2Re = all(roots[6 * b + 2]);
            var s1Im = all(roots[6 * b + 1]);
            var s1Re = all(roots[6 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);
            var x2Re = load(x, i2);
            var x2Im = load(x, i2 + im);
            var x3Re = load(x, i3);
            var x3Im = load(x, i3 + im);

            var y1Re = minus(x1Re, s1Re, x1Im, s1Im);
            var y1Im = plus(x1Re, s1Im, x1Im, s1Re);
            var y2Re = minus(x2Re, s2Re, x2Im, s2Im);
            var y2Im = plus(x2Re, s2Im, x2Im, s2Re);
            var y3Re = minus(x3Re, s3Re, x3Im, s3Im);
            var y3Im = plus(x3Re, s3Im, x3Im, s3Re);
            var evenSumRe = x0Re.add(y2Re);
            var evenSumIm = x0Im.add(y2Im);
            var evenDiffRe = x0Re.sub(y2Re);
            var evenDiffIm = x0Im.sub(y2Im);
            var oddSumRe = y1Re.add(y3Re);
            var oddSumIm = y1Im.add(y3Im);
            var oddDiffRe = y1Re.sub(y3Re);
            var oddDiffIm = y1Im.sub(y3Im);
            evenSumRe.add(oddSumRe).intoArray(x, i0);
            evenSumIm.add(oddSumIm).intoArray(x, i0 + im);
            evenDiffRe.sub(oddDiffIm).intoArray(x, i1);
            evenDiffIm.add(oddDiffRe).intoArray(x, i1 + im);
            evenSumRe.sub(oddSumRe).intoArray(x, i2);
            evenSumIm.sub(oddSumIm).intoArray(x, i2 + im);
            evenDiffRe.add(oddDiffIm).intoArray(x, i3);
            evenDiffIm.sub(oddDiffRe).intoArray(x, i3 + im);
        }
    }

    @Override
    void join(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            int i2 = i1 + stride;
            int i3 = i2 + stride;
            var s3Im = all(roots[6 * b + 5]);
            var s3Re = all(roots[6 * b + 4]);
            var s2Im = all(roots[6 * b + 3]);
            var s2Re = all(roots[6 * b + 2]);
            var s1Im = all(roots[6 * b + 1]);
            var s1Re = all(roots[6 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);
            var x2Re = load(x, i2);
            var x2Im = load(x, i2 + im);
            var x3Re = load(x, i3);
            var x3Im = load(x, i3 + im);

            var evenSumRe = x0Re.add(x2Re);
            var evenSumIm = x0Im.add(x2Im);
            var evenDiffRe = x0Re.sub(x2Re);
            var evenDiffIm = x0Im.sub(x2Im);
            var oddSumRe = x1Re.add(x3Re);
            var oddSumIm = x1Im.add(x3Im);
            var oddDiffRe = x1Re.sub(x3Re);
            var oddDiffIm = x1Im.sub(x3Im);
            evenSumRe.add(oddSumRe).intoArray(x, i0);
            evenSumIm.add(oddSumIm).intoArray(x, i0 + im);
            var y1Re = evenDiffRe.add(oddDiffIm);
            var y1Im = evenDiffIm.sub(oddDiffRe);
            var y2Re = evenSumRe.sub(oddSumRe);
            var y2Im = evenSumIm.sub(oddSumIm);
            var y3Re = evenDiffRe.sub(oddDiffIm);
            var y3Im = evenDiffIm.add(oddDiffRe);
            plus(y1Re, s1Re, y1Im, s1Im).intoArray(x, i1);
            minus(y1Im, s1Re, y1Re, s1Im).intoArray(x, i1 + im);
            plus(y2Re, s2Re, y2Im, s2Im).intoArray(x, i2);
            minus(y2Im, s2Re, y2Re, s2Im).intoArray(x, i2 + im);
            plus(y3Re, s3Re, y3Im, s3Im).intoArray(x, i3);
            minus(y3Im, s3Re, y3Re, s3Im).intoArray(x, i3 + im);
        }
    }
}
