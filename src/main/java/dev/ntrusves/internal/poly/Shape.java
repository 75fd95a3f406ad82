package dev.ntrusves.internal.poly;

import java.util.List;

/**
 * The public weights of F, g or r: one factor, or three that stand for f1 * f2 + f3.
 *
 * <p>A <em>position list</em> has, factor after factor, the places of the +1s and then those of the -1s.
 */
public final class Shape {
    private final int[] plus;
    private final int[] minus;

    private Shape(int[] plus, int[] minus) {
        this.plus = plus;
        this.minus = minus;
    }

    /** Returns the shape of one factor. */
    public static Shape simple(int plus, int minus) {
        return new Shape(new int[] {plus}, new int[] {minus});
    }

    /** Returns the shape whose factors have these numbers of +1s, and as many -1s if p is 3. */
    public static Shape balanced(List<Integer> weights, int p) {
        int[] plus = new int[weights.size()];
        for (int i = 0; i < plus.length; i++) {
            plus[i] = weights.get(i);
        }
        return new Shape(plus, p == 3 ? plus : new int[plus.length]);
    }

    public int factors() {
        return plus.length;
    }

    public boolean isProduct() {
        return factors() > 1;
    }

    public int plus(int factor) {
        return plus[factor];
    }

    public int minus(int factor) {
        return minus[factor];
    }

    public int weight(int factor) {
        return plus[factor] + minus[factor];
    }

    /** Returns where a factor starts in a position list; after the last factor, the list's length. */
    public int start(int factor) {
        int start = 0;
        for (int i = 0; i < factor; i++) {
            start += weight(i);
        }
        return start;
    }

    /** Returns the length of a position list. */
    public int positions() {
        return start(factors());
    }

    /** Returns the sum of the coefficients, which is the value at X = 1. */
    public int sum() {
        return isProduct() ? balance(0) * balance(1) + balance(2) : balance(0);
    }

    private int balance(int factor) {
        return plus[factor] - minus[factor];
    }

    public Bound bound() {
        if (!isProduct()) {
            return new Bound(1, weight(0));
        }
        return new Bound(Math.min(weight(0), weight(1)) + 1, (long) weight(0) * weight(1) + weight(2));
    }
}
