package dev.ntrusves.internal.poly.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.Root;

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
            var s1Im = broadcast(SPECIES, roots[2 * b + 1]);
            var s1Re = broadcast(SPECIES, roots[2 * b]);
            var x0Re = fromArray(SPECIES, x, i0);
            var x0Im = fromArray(SPECIES, x, i0 + im);
            var x1Re = fromArray(SPECIES, x, i1);
            var x1Im = fromArray(SPECIES, x, i1 + im);

            var y1Re = x1Re.mul(s1Re).sub(x1Im.mul(s1Im));
            var y1Im = x1Re.fma(s1Im, x1Im.mul(s1Re));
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
            var s1Im = broadcast(SPECIES, roots[2 * b + 1]);
            var s1Re = broadcast(SPECIES, roots[2 * b]);
            var x0Re = fromArray(SPECIES, x, i0);
            var x0Im = fromArray(SPECIES, x, i0 + im);
            var x1Re = fromArray(SPECIES, x, i1);
            var x1Im = fromArray(SPECIES, x, i1 + im);

            x0Re.add(x1Re).intoArray(x, i0);
            x0Im.add(x1Im).intoArray(x, i0 + im);
            var y1Re = x0Re.sub(x1Re);
            var y1Im = x0Im.sub(x1Im);
            y1Re.fma(s1Re, y1Im.mul(s1Im)).intoArray(x, i1);
            y1Im.mul(s1Re).sub(y1Re.mul(s1Im)).intoArray(x, i1 + im);
        }
    }
}
