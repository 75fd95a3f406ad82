package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.Fft;
import dev.ntrusves.internal.poly.Root;

/** A two-way pass: u = -1. */
final class Radix2Pass extends Pass {
    Radix2Pass(Root[] moduli, int points) {
        super(2, moduli, points);
    }

    @Override
    double error() {
        return Fft.ROOT_ERROR + 1;
    }

    @Override
    void split(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            var s1Im = all(roots[2 * b + 1]);
            var s1Re = all(roots[2 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);

            var y1Re = minus(x1Re, s1Re, x1Im, s1Im);
            var y1Im = plus(x1Re, s1Im, x1Im, s1Re);
            x0Re.add(y1Re).intoArray(x, i0);
            x0Im.add(y1Im).intoArray(x, i0 + im);
            x0Re.sub(y1Re).intoArray(x, i1);
            x0Im.sub(y1Im).intoArray(x, i1 + im);
        }
    }

    @Override
    void join(double[] x) {
        for (int b = 0; b < starts.length; b++) {
            int i0 = starts[b];
            int i1 = i0 + stride;
            var s1Im = all(roots[2 * b + 1]);
            var s1Re = all(roots[2 * b]);
            var x0Re = load(x, i0);
            var x0Im = load(x, i0 + im);
            var x1Re = load(x, i1);
            var x1Im = load(x, i1 + im);

            x0Re.add(x1Re).intoArray(x, i0);
            x0Im.add(x1Im).intoArray(x, i0 + im);
            var y1Re = x0Re.sub(x1Re);
            var y1Im = x0Im.sub(x1Im);
            plus(y1Re, s1Re, y1Im, s1Im).intoArray(x, i1);
            minus(y1Im, s1Re, y1Re, s1Im).intoArray(x, i1 + im);
        }
    }
}
