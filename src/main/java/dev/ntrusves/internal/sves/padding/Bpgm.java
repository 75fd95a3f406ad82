package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.poly.ProductForm;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.kernel.Factors;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;

/**
 * The blinding polynomial generation method: derives r from sData. Each factor takes the {@link Igf}'s indices,
 * skipping those it already has, until it has its weight: first those of one sign, then the others.
 *
 * <p>Timing: hides sData and r, unless the {@link Budget} of candidates runs out.
 */
public final class Bpgm {
    private final Igf igf;
    private final Shape shape;
    private final int budget;
    private final int firstSign;

    /** Takes the sign, 1 or -1, of the coefficients that a factor draws first. */
    public Bpgm(Igf igf, Shape shape, int firstSign) {
        this(igf, shape, firstSign, igf.budget(shape));
    }

    Bpgm(Igf igf, Shape shape, int firstSign, int budget) {
        this.igf = igf;
        this.shape = shape;
        this.firstSign = firstSign;
        this.budget = budget;
    }

    /** Returns r, in scratch space. */
    public SmallPolynomial generate(Seed sData, Workspace w) {
        SmallPolynomial r = SmallPolynomial.borrowed(shape, w);
        int count = budget;
        while (!(shape.isProduct() ? drawProduct(sData, count, r, w) : drawSimple(sData, count, r, w))) {
            count *= 2;
        }
        return r;
    }

    private boolean drawSimple(Seed sData, int count, SmallPolynomial r, Workspace w) {
        Factors kernel = KernelSwitch.current().factors();
        int[] candidates = igf.candidates(sData, kernel.roundUp(count, r.coefficients().length), w);
        return kernel.drawHeavy(candidates, shape.plus(0), shape.weight(0), firstSign, r.coefficients(), w);
    }

    private boolean drawProduct(Seed sData, int count, SmallPolynomial r, Workspace w) {
        int[] candidates = igf.candidates(sData, count, w);
        Factors kernel = KernelSwitch.current().factors();
        boolean enough = kernel.drawLight(candidates, ProductForm.groups(shape), r.coefficients().length, w);
        boolean minusFirst = firstSign < 0;
        for (int factor = 0; factor < shape.factors(); factor++) {
            int start = shape.start(factor);
            int plus = shape.plus(factor);
            int minus = shape.minus(factor);
            System.arraycopy(candidates, minusFirst ? start + minus : start, r.positions(), start, plus);
            System.arraycopy(candidates, minusFirst ? start : start + plus, r.positions(), start + plus, minus);
        }
        ProductForm.expand(r.positions(), shape, r.coefficients(), w);
        return enough;
    }
}
