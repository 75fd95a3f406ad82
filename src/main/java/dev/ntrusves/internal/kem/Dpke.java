package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import org.jspecify.annotations.Nullable;

/**
 * The deterministic public-key encryption (DPKE) under all seven sets: c = r * h + lift(m) modulo q, where h = G / f. G
 * is 3g for HPS and 3(X - 1)g for HRSS, and f, g, r and m are ternary. Polynomials modulo q come and go centred unless
 * a method says otherwise.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
final class Dpke {
    private final int n;
    private final int logQ;
    private final Modulus modulus;
    private final boolean hps;
    private final Bound ternary;
    private final Bound modQ;
    private final Convolution modQByTernary;
    // A sender never needs this. Racing threads make equal immutable plans, so either may win.
    private volatile @Nullable OwnerPlans ownerPlans;

    private record OwnerPlans(
            Convolution ternaryByModQ,
            Convolution ternaryByTernary,
            Convolution modQByModQ,
            InverseModPowerOfTwo inverse) {}

    Dpke(KemParameters set) {
        n = set.n();
        logQ = set.logQ();
        modulus = new Modulus(set.q());
        hps = set.family() == KemParameters.Family.HPS;
        ternary = Bound.dense(n, 1);
        modQ = Bound.dense(n, set.q() / 2);
        modQByTernary = new Convolution(n, modQ, ternary);
    }

    private OwnerPlans plans() {
        OwnerPlans plans = ownerPlans;
        if (plans == null) {
            plans = new OwnerPlans(
                    new Convolution(n, ternary, modQ),
                    new Convolution(n, ternary, ternary),
                    new Convolution(n, modQ, modQ),
                    new InverseModPowerOfTwo(n, logQ, modQ));
            ownerPlans = plans;
        }
        return plans;
    }

    /** Plans products of h with a ternary polynomial. */
    Convolution modQByTernary() {
        return modQByTernary;
    }

    /** Plans products of f or g with a polynomial modulo q. */
    Convolution ternaryByModQ() {
        return plans().ternaryByModQ();
    }

    /** Plans products of 1/f modulo 3 with a ternary polynomial. */
    Convolution ternaryByTernary() {
        return plans().ternaryByTernary();
    }

    /** Plans products of 1/h with a polynomial modulo q. */
    Convolution modQByModQ() {
        return plans().modQByModQ();
    }

    /** Returns c, not yet reduced modulo q. It overwrites m. */
    int[] encrypt(KeptSpectrum h, int[] r, int[] m, Workspace w) {
        int[] c = w.polynomial();
        h.multiply(r, c, w);
        lift(m);
        Coefficients.add(c, m);
        return c;
    }

    /** Returns m = (c * f mod q) / f modulo (3, Phi). */
    int[] decrypt(KeptSpectrum f, KeptSpectrum fp, int[] c, Workspace w) {
        int[] m = w.polynomial();
        f.multiply(c, m, w);
        modulus.centre(m);
        Coefficients.centreMod3(m);
        fp.multiply(m, m, w);
        Coefficients.reduceModPhi(m);
        Coefficients.centreMod3(m);
        return m;
    }

    /** Returns r = (c - lift(m)) / h modulo (q, Phi), not yet reduced modulo q. It overwrites c. */
    int[] recoverR(KeptSpectrum hq, int[] c, int[] m, Workspace w) {
        int[] r = Coefficients.copy(m, w);
        lift(r);
        Coefficients.subtract(c, r);
        modulus.centre(c);
        hq.multiply(c, r, w);
        Coefficients.reduceModPhi(r);
        return r;
    }

    /**
     * Turns m into a small polynomial that equals it modulo (3, Phi) and whose coefficients add up to zero. A valid m
     * of HPS is one already. HRSS takes (X - 1) * v, for the ternary v = m / (X - 1) modulo (3, Phi).
     */
    private void lift(int[] m) {
        if (hps) {
            return;
        }
        // As n is 2 modulo 3 in every HRSS set, m + m(1) * Phi vanishes at 1 modulo 3, and X - 1 divides it.
        Coefficients.addPhi(m, Mod3.reduceSigned(Coefficients.sum(m)));
        Coefficients.overXMinusOne(m);
        Coefficients.centreMod3(m);
        Coefficients.timesXMinusOne(m);
    }

    /** Replaces a by G * a. */
    void multiplyByG(Spectrum g, int[] a, Workspace w) {
        g.multiply(a, a, w);
        if (!hps) {
            Coefficients.timesXMinusOne(a);
        }
        Coefficients.scale(a, 3);
        modulus.centre(a);
    }

    /** Returns the mask of "h = G / f for a ternary g", given that h(1) is zero. */
    int isPair(int[] f, int[] h, Workspace w) {
        int[] g = w.polynomial();
        modQByTernary.multiply(h, f, g, w);
        if (!hps) {
            Coefficients.overXMinusOne(g);
        }
        Coefficients.scale(g, inverseModQ(3));
        return Coefficients.isTernary(g, modulus.q());
    }

    /** Sets {@code out} to the inverse modulo (q, Phi) whose sum is zero, and returns the mask of "there is one". */
    int invert(int[] a, int[] out, Workspace w) {
        // Adding Phi changes a at X = 1 alone. Once it is odd there, a has an inverse modulo X^n - 1.
        int[] odd = Coefficients.copy(a, w);
        Coefficients.addPhi(odd, ~Coefficients.sum(a) & 1);
        modulus.centre(odd);
        int invertible = plans().inverse().invert(odd, out, w);
        Coefficients.addPhi(out, -Coefficients.sum(out) * inverseModQ(n));
        modulus.centre(out);
        return invertible;
    }

    /** An odd number is its own inverse modulo 8, and each step of Newton's doubles the correct bits: 24 in all. */
    private static int inverseModQ(int odd) {
        int inverse = odd;
        for (int step = 0; step < 3; step++) {
            inverse *= 2 - odd * inverse;
        }
        return inverse;
    }
}
