package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.FftScratch;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import dev.ntrusves.internal.poly.kernel.Kernels;

/**
 * The constant-time product in Z[X]/(X^n - 1), exact for operands within given bounds. Safe to share between threads.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
public final class Convolution {
    private final int n;
    private final Bound fixedBound;
    private final Bound varyingBound;
    private volatile ProductPlan plan;

    /** Plans products of an operand that may be {@linkplain #prepare prepared} with one that varies. */
    public Convolution(int n, Bound fixed, Bound varying) {
        this.n = n;
        fixedBound = fixed;
        varyingBound = varying;
        plan = new ProductPlan(KernelSwitch.current(), n, fixed, varying);
    }

    /** Takes over an operand for many products. The caller wipes the result if it is secret. */
    public KeptSpectrum prepare(int[] fixed) {
        return new KeptSpectrum(this, fixed);
    }

    /** Transforms an operand for several products of one operation. Closing the workspace wipes the result. */
    public Spectrum lend(int[] fixed, Workspace w) {
        ProductPlan now = plan();
        Fft fft = now.fft();
        Fft.Key key = fft.key(w.rows(fft.keyRows(), fft.keyWidth()));
        return new Spectrum(now, now.load(fixed, key, w));
    }

    /** Sets {@code out}, which may be either operand, to the low 32 bits of the product. */
    public void multiply(int[] fixed, int[] varying, int[] out, Workspace w) {
        multiply(plan(), fixed, varying, out, w);
    }

    /** Sets {@code out}, which may be either operand, to the centred product modulo q, however large it is before. */
    public void multiply(int[] fixed, int[] varying, int[] out, Modulus modulus, Workspace w) {
        ProductPlan now = plan();
        multiply(now, fixed, varying, out, w);
        now.foldHighBits(out, modulus, w);
        modulus.centre(out);
    }

    private static void multiply(ProductPlan plan, int[] fixed, int[] varying, int[] out, Workspace w) {
        plan.multiply(plan.load(fixed, FftScratch.key(plan.fft(), w), w), varying, out, w);
    }

    /** Returns the plan for the kernels in use. Threads that race here make equal plans, so either may win. */
    ProductPlan plan() {
        ProductPlan known = plan;
        Kernels kernels = KernelSwitch.current();
        if (known.kernels() != kernels) {
            known = new ProductPlan(kernels, n, fixedBound, varyingBound);
            plan = known;
        }
        return known;
    }
}
