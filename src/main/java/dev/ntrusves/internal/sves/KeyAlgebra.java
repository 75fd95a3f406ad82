package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.inverse.InverseMod3;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import dev.ntrusves.internal.poly.inverse.InverseModPrime;
import dev.ntrusves.internal.sves.format.Dialect;
import java.security.InvalidKeyException;

/**
 * The key equation f * h = k * g modulo q, solved for h when a key is made and for g when one is checked. Here f is
 * 1 + p * F, or in some dialects F itself.
 * The factor k is p, unless the dialect has another.
 *
 * <p>Timing: shows only whether a draw is discarded or a key is refused. Inversions are planned where they are used:
 * that costs little beside them, and spares those who only encrypt.
 */
final class KeyAlgebra {
    private final SvesParameters set;
    private final boolean plainF;
    private final Shape shapeF;
    private final Shape shapeG;
    private final Convolution byF;
    private final Modulus modulus;
    private final int k;
    private final int inverseOfK;

    KeyAlgebra(Dialect dialect, Modulus modulus) {
        k = dialect.factorOfG();
        this.modulus = modulus;
        set = dialect.set;
        plainF = dialect.hasPlainF();
        shapeF = dialect.shapeF();
        shapeG = dialect.shapeG();
        byF = new Convolution(set.n(), shapeF.bound(), Bound.dense(set.n(), set.q() / 2));
        int multiple = 1;
        while (multiple % k != 0) {
            multiple += set.q();
        }
        inverseOfK = multiple / k % set.q();
    }

    /** Given F * a, leaves f * a in its place. */
    void finishProduct(int[] a, int[] product) {
        if (!plainF) {
            int p = set.p();
            for (int i = 0; i < a.length; i++) {
                product[i] = a[i] + p * product[i];
            }
        }
    }

    /** Computes h in 0 .. q - 1 for a new key; false if f, or in a binary set g, has no inverse. */
    boolean computeH(SmallPolynomial bigF, SmallPolynomial g, int[] h, Workspace w) {
        return (set.p() == 2 ? binaryH(bigF, g, h, w) : ternaryH(bigF, g, h, w)) != 0;
    }

    /** One inversion tests both f and g, since 1 / f = g / (f * g). */
    private int binaryH(SmallPolynomial bigF, SmallPolynomial g, int[] h, Workspace w) {
        int[] fg = w.polynomial();
        byF.multiply(bigF.coefficients(), g.coefficients(), fg, w);
        finishProduct(g.coefficients(), fg);
        int invertible = invertModPrime(fg, h, w);
        timesG(g, 1, h, w);
        timesG(g, k, h, w);
        return invertible;
    }

    private int ternaryH(SmallPolynomial bigF, SmallPolynomial g, int[] h, Workspace w) {
        Bound bound = new Bound(
                1 + 3 * shapeF.bound().maxAbs(), 1 + 3 * shapeF.bound().sumAbs());
        int invertible = new InverseModPowerOfTwo(set.n(), set.qBits(), bound).invert(f(bigF, w), h, w);
        timesG(g, k, h, w);
        return invertible;
    }

    /** Computes h in 0 .. q - 1 for a stored binary key; false if f has no inverse. */
    boolean recomputeH(SmallPolynomial bigF, SmallPolynomial g, int[] h, Workspace w) {
        int invertible = invertModPrime(f(bigF, w), h, w);
        timesG(g, k, h, w);
        return invertible != 0;
    }

    private int[] f(SmallPolynomial bigF, Workspace w) {
        int[] one = w.polynomial();
        one[0] = 1;
        int[] f = Coefficients.copy(bigF.coefficients(), w);
        finishProduct(one, f);
        return f;
    }

    private int invertModPrime(int[] a, int[] out, Workspace w) {
        modulus.centre(a);
        return new InverseModPrime(set.n(), set.q()).invert(a, out, w);
    }

    /** Returns the inverse modulo 3 of a plain f. The caller wipes it. */
    KeptSpectrum invertMod3(SmallPolynomial f, Workspace w) throws InvalidKeyException {
        int[] fp = w.polynomial();
        if (InverseMod3.invert(f.coefficients(), fp, w) == 0) {
            throw new InvalidKeyException("f has no inverse modulo 3");
        }
        // Add the multiple of Phi that makes fp(1) = f(1) = 1. Phi(1) = n is its own inverse modulo 3.
        Coefficients.addPhi(fp, Mod3.reduceSigned(1 - Coefficients.sum(fp)) * set.n());
        Coefficients.centreMod3(fp);
        Bound trits = Bound.dense(set.n(), 1);
        return new Convolution(set.n(), trits, trits).prepare(w.copyOut(fp));
    }

    /** Replaces a by factor * g * a, in 0 .. q - 1. */
    private void timesG(SmallPolynomial g, int factor, int[] a, Workspace w) {
        modulus.centre(a);
        new Convolution(set.n(), shapeG.bound(), Bound.dense(set.n(), set.q() / 2)).multiply(g.coefficients(), a, a, w);
        Coefficients.scale(a, factor);
        modulus.reduce(a);
    }

    /** Returns g = f * h / k, centred, in scratch space. */
    int[] recoverG(SmallPolynomial bigF, int[] centredH, Workspace w) {
        int[] g = w.polynomial();
        byF.multiply(bigF.coefficients(), centredH, g, w);
        finishProduct(centredH, g);
        modulus.centre(g);
        Coefficients.scale(g, inverseOfK);
        modulus.centre(g);
        return g;
    }

    /** Checks that F and h belong together, which they do if g is small and has the right sum. */
    void checkPair(SmallPolynomial bigF, int[] centredH, Workspace w) throws InvalidKeyException {
        int[] g = recoverG(bigF, centredH, w);
        int least = set.p() == 2 ? 0 : -1;
        int room = 0;
        for (int coefficient : g) {
            room |= (coefficient - least) | (1 - coefficient);
        }
        if ((~Masks.less(room, 0) & Masks.equal(Coefficients.sum(g), shapeG.sum())) == 0) {
            throw new InvalidKeyException("F and h do not belong together: f * h gives no g of " + set.name());
        }
    }

    /** Checks the key equation at X = 1, where all is public. It catches most damage, and keys of other sets. */
    void checkPublic(int[] h) throws InvalidKeyException {
        long sum = Coefficients.sum(h);
        if (sum == 0) {
            throw new InvalidKeyException("The polynomial h is all zeros");
        }
        int f = plainF ? shapeF.sum() : 1 + set.p() * shapeF.sum();
        if ((f * sum - (long) k * shapeG.sum()) % set.q() != 0) {
            throw new InvalidKeyException("The polynomial h is damaged or of another set than " + set.name()
                    + ": its coefficients have the wrong sum");
        }
    }
}
