package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Compaction;
import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import java.security.InvalidKeyException;

/** F, g or r: a secret polynomial of a public {@link Shape}. Timing: no branch or index depends on it. */
public final class SmallPolynomial {
    private final Shape shape;
    private final int[] coefficients;
    /** The position list of a product, whose factors the coefficients do not show. Otherwise empty. */
    private final int[] positions;

    private SmallPolynomial(Shape shape, int[] coefficients, int[] positions) {
        this.shape = shape;
        this.coefficients = coefficients;
        this.positions = positions;
    }

    /** Returns room for a polynomial, in scratch space. */
    public static SmallPolynomial borrowed(Shape shape, Workspace w) {
        return new SmallPolynomial(shape, w.polynomial(), w.ints(shape.isProduct() ? shape.positions() : 0));
    }

    /** Sets one factor from its coefficients. The factors must come in order. */
    public void setFactor(int factor, int[] values, Workspace w) {
        if (!shape.isProduct()) {
            System.arraycopy(values, 0, coefficients, 0, values.length);
            return;
        }
        list(values, shape, factor, positions, w);
        if (factor == shape.factors() - 1) {
            ProductForm.expand(positions, shape, coefficients, w);
        }
    }

    /** Reads a position list in any order within its groups. */
    public static SmallPolynomial fromPositions(int[] list, Shape shape, String name, Workspace w)
            throws InvalidKeyException {
        SmallPolynomial result = borrowed(shape, w);
        int valid = -1;
        for (int factor = 0; factor < shape.factors(); factor++) {
            ProductForm.factor(list, shape, factor, result.coefficients, w);
            valid &= hasWeights(result.coefficients, shape.plus(factor), shape.minus(factor));
        }
        if (valid == 0) {
            throw new InvalidKeyException(name + " has a position that is repeated or not below N");
        }
        if (shape.isProduct()) {
            System.arraycopy(list, 0, result.positions, 0, result.positions.length);
            ProductForm.expand(list, shape, result.coefficients, w);
        }
        return result;
    }

    /** Takes over the coefficients of a single factor, each -1, 0 or 1. */
    public static SmallPolynomial fromCoefficients(int[] coefficients, Shape shape, String name)
            throws InvalidKeyException {
        if (hasWeights(coefficients, shape.plus(0), shape.minus(0)) == 0) {
            throw new InvalidKeyException(name + " does not have the weight that its parameter set asks for");
        }
        return new SmallPolynomial(shape, coefficients, new int[0]);
    }

    private static int hasWeights(int[] factor, int plus, int minus) {
        int weight = 0;
        int sum = 0;
        for (int coefficient : factor) {
            weight += coefficient & 1;
            sum += coefficient;
        }
        return Masks.equal(weight, plus + minus) & Masks.equal(sum, plus - minus);
    }

    /** Writes one factor's part of a position list, each group ascending. */
    private static void list(int[] coefficients, Shape shape, int factor, int[] list, Workspace w) {
        listGroup(coefficients, 1, shape.plus(factor), list, shape.start(factor), w);
        if (shape.minus(factor) > 0) {
            listGroup(coefficients, -1, shape.minus(factor), list, shape.start(factor) + shape.plus(factor), w);
        }
    }

    private static void listGroup(int[] coefficients, int value, int count, int[] list, int at, Workspace w) {
        int[] entries = w.polynomial();
        for (int i = 0; i < entries.length; i++) {
            entries[i] = i | Masks.nonZero(coefficients[i] - value);
        }
        Compaction.keep(entries, count, w);
        System.arraycopy(entries, 0, list, at, count);
    }

    /** Returns the public weights. */
    public Shape shape() {
        return shape;
    }

    public int[] coefficients() {
        return coefficients;
    }

    public int[] positions() {
        return positions;
    }

    /** Returns the coefficients of one factor, not to be changed. */
    public int[] factor(int factor, Workspace w) {
        if (!shape.isProduct()) {
            return coefficients;
        }
        int[] out = w.polynomial();
        ProductForm.factor(positions, shape, factor, out, w);
        return out;
    }

    /** Returns the position list with each group ascending, in scratch space. */
    public int[] ascendingPositions(Workspace w) {
        int[] list = w.ints(shape.positions());
        for (int factor = 0; factor < shape.factors(); factor++) {
            list(factor(factor, w), shape, factor, list, w);
        }
        return list;
    }

    /** Returns a copy that outlives the scratch space. Its owner wipes it. */
    public SmallPolynomial copy(Workspace w) {
        return new SmallPolynomial(shape, w.copyOut(coefficients), w.copyOut(positions));
    }

    public void wipe() {
        Wipe.wipe(coefficients);
        Wipe.wipe(positions);
    }
}
