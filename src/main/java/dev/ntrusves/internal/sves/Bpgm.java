package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Workspace;

/**
 * The blinding polynomial generation method: derives r from sData. Each factor takes the {@link Igf}'s indices,
 * skipping those it already has, until it has its weight: first the +1s, then the -1s.
 *
 * <p>Timing: hides sData and r, unless the {@link Budget} of candidates runs out.
 */
final class Bpgm {
    private final Igf igf;
    private final Shape shape;
    private final int budget;
    /** Bouncy Castle draws the -1s first. */
    private final boolean minusFirst;

    Bpgm(SvesParameters set, Shape shape) {
        this(set, shape, new Igf(set).budget(shape));
    }

    Bpgm(SvesParameters set, Shape shape, int budget) {
        this.igf = new Igf(set);
        this.shape = shape;
        this.budget = budget;
        this.minusFirst = set.dialect() == Dialect.BC;
    }

    SmallPolynomial generate(Seed sData, Workspace w) {
        SmallPolynomial r = SmallPolynomial.borrowed(shape, w);
        int count = budget;
        while (!(shape.isProduct() ? drawProduct(sData, count, r, w) : drawSimple(sData, count, r, w))) {
            count *= 2;
        }
        return r;
    }

    private boolean drawSimple(Seed sData, int count, SmallPolynomial r, Workspace w) {
        int[] candidates = igf.candidates(sData, Bpgm1.roundUp(count, r.coefficients().length), w);
        return new Bpgm1(candidates, r.coefficients().length, w).draw(shape, minusFirst ? -1 : 1, r.coefficients());
    }

    private boolean drawProduct(Seed sData, int count, SmallPolynomial r, Workspace w) {
        int[] candidates = igf.candidates(sData, count, w);
        boolean enough = Bpgm2.draw(candidates, shape, r.coefficients().length, w);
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
