package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.Root;

/** A three-way pass: u = -1/2 + j * SINE. */
final class Radix3Pass extends Pass {
    private static final double SINE = Math.sqrt(3) / 2;

    Radix3Pass(Root[] moduli, int points) {
        super(3, moduli, points);
    }

    @Override
    double error() {
        return Fft.ROOT_ERROR + 4; // docs/rounding.md, section 3
    }

    @Override
    void split(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            int i2 = i1 + stride;
            var s2Im = all(roots[4 * b + 3]);
            var s2Re = all(roots[4 * b + 2]);
            var s1Im = all(roots[4 * b + 1]);
            var s1Re = all(roots[4 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);
            var x2Re = load(x, i2);
            var x2Im = load(x, i2 + im);

            var y1Re = minus(x1Re, s1Re, x1Im, s1Im);
            var y1Im = plus(x1Re, s1Im, x1Im, s1Re);
            var y2Re = minus(x2Re, s2Re, x2Im, s2Im);
            var y2Im = plus(x2Re, s2Im, x2Im, s2Re);
            var sumRe = y1Re.add(y2Re);
            var sumIm = y1Im.add(y2Im);
            var diffRe = y1Re.sub(y2Re);
            var diffIm = y1Im.sub(y2Im);
            var midRe = sumRe.fma(all(-0.5), x0Re);
            var midIm = sumIm.fma(all(-0.5), x0Im);
            x0Re.add(sumRe).intoArray(x, i0);
            x0Im.add(sumIm).intoArray(x, i0 + im);
            diffIm.fma(all(-SINE), midRe).intoArray(x, i1);
            diffRe.fma(all(SINE), midIm).intoArray(x, i1 + im);
            diffIm.fma(all(SINE), midRe).intoArray(x, i2);
            diffRe.fma(all(-SINE), midIm).intoArray(x, i2 + im);
        }
    }

    @Override
    void join(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            int i2 = i1 + stride;
            var s2Im = all(roots[4 * b + 3]);
            var s2Re = all(roots[4 * b + 2]);
            var s1Im = all(roots[4 * b + 1]);
            var s1Re = all(roots[4 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);
            var x2Re = load(x, i2);
            var x2Im = load(x, i2 + im);

            var sumRe = x1Re.add(x2Re);
            var sumIm = x1Im.add(x2Im);
            var diffRe = x1Re.sub(x2Re);
            var diffIm = x1Im.sub(x2Im);
            var midRe = sumRe.fma(all(-0.5), x0Re);
            var midIm = sumIm.fma(all(-0.5), x0Im);
            x0Re.add(sumRe).intoArray(x, i0);
            x0Im.add(sumIm).intoArray(x, i0 + im);
            var y1Re = diffIm.fma(all(SINE), midRe);
            var y1Im = diffRe.fma(all(-SINE), midIm);
            var y2Re = diffIm.fma(all(-SINE), midRe);
            var y2Im = diffRe.fma(all(SINE), midIm);
            plus(y1Re, s1Re, y1Im, s1Im).intoArray(x, i1);
            minus(y1Im, s1Re, y1Re, s1Im).intoArray(x, i1 + im);
            plus(y2Re, s2Re, y2Im, s2Im).intoArray(x, i2);
            minus(y2Im, s2Re, y2Re, s2Im).intoArray(x, i2 + im);
        }
    }
}
