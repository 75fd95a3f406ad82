package dev.ntrusves.internal.poly.vector;

import dev.ntrusves.internal.poly.fft.Root;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * One pass of {@link VectorFft}. It cuts each residue modulo X^(radix * stride) - s^radix into parts x_k, and replaces
 * part m by the residue modulo X^stride - u^m * s, which is the sum of u^(mk) * s^k * x_k; u is the first root of
 * unity of order radix. A join undoes that, up to a factor of radix.
 *
 * <p>A butterfly does this for one vector of each part. Late passes have a single butterfly in a residue, so a pass is
 * one flat loop over a table of them.
 *
 * <p>A vector that is passed to a method which C2 does not inline goes on the heap, at a hundred times the cost. So the
 * helpers below are for methods too long to be inlined themselves; a shorter one could end up at the limit of depth.
 */
abstract class Pass {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    /** The distance between two parts. */
    final int stride;
    /** The distance from a real part to its imaginary part. */
    final int im;
    /** Where each butterfly starts. */
    final int[] starts;
    /** For each butterfly, the real and imaginary parts of s, s^2, ... s^(radix - 1). */
    final double[] roots;

    /** Takes the w of each residue's modulus, in a sequence of {@code points} complex numbers. */
    Pass(int radix, Root[] moduli, int points) {
        stride = points / (moduli.length * radix);
        im = points;
        starts = new int[points / (radix * LANES)];
        roots = new double[2 * (radix - 1) * starts.length];
        for (int b = 0, t = 0; b < starts.length; b++) {
            int residue = b * LANES / stride;
            starts[b] = residue * radix * stride + b * LANES % stride;
            for (int k = 1; k < radix; k++) {
                Root root = moduli[residue].root(radix, 0).power(k);
                roots[t++] = root.re();
                roots[t++] = root.im();
            }
        }
    }

    abstract void split(double[] x);

    abstract void join(double[] x);

    /** Returns the relative error of the pass, in units of 2^-53. */
    abstract double error();

    static DoubleVector load(double[] x, int at) {
        return DoubleVector.fromArray(SPECIES, x, at);
    }

    static DoubleVector all(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }

    /** Returns a * s + b * t. */
    static DoubleVector plus(DoubleVector a, DoubleVector s, DoubleVector b, DoubleVector t) {
        return a.fma(s, b.mul(t));
    }

    /** Returns a * s - b * t. */
    static DoubleVector minus(DoubleVector a, DoubleVector s, DoubleVector b, DoubleVector t) {
        return a.mul(s).sub(b.mul(t));
    }
}
