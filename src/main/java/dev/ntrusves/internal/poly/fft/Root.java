package dev.ntrusves.internal.poly.fft;

/**
 * The root of unity that lies {@code numerator / denominator} of a turn from 1, for denominators up to 4096.
 *
 * <p>It is within 1.75 * 2^-53 of the true point. Its parts are zero or at least 2^-11, hence multiples of 2^-63.
 */
public record Root(int numerator, int denominator) {
    /** The imaginary unit. */
    public static final Root J = new Root(1, 4);

    /** Returns the m-th of the {@code degree} roots of this root, counted anticlockwise. */
    public Root root(int degree, int m) {
        return new Root(numerator + m * denominator, degree * denominator);
    }

    /** Returns this root to the power k. */
    public Root power(int k) {
        return new Root(numerator * k % denominator, denominator);
    }

    /** Returns the real part. */
    public double re() {
        return cosine(4 * numerator);
    }

    /** Returns the imaginary part. */
    public double im() {
        return cosine(4 * numerator + 3 * denominator);
    }

    /** The cosine of k / denominator quarter turns, folded in integers to the first octant, where it errs least. */
    private double cosine(int k) {
        int quarter = denominator;
        int inTurn = k % (4 * quarter);
        int inHalf = Math.min(inTurn, 4 * quarter - inTurn);
        int inQuarter = Math.min(inHalf, 2 * quarter - inHalf);
        double magnitude = 2 * inQuarter <= quarter
                ? StrictMath.cos(Math.PI / 2 * inQuarter / quarter)
                : StrictMath.sin(Math.PI / 2 * (quarter - inQuarter) / quarter);
        return inHalf > quarter ? -magnitude : magnitude;
    }
}
