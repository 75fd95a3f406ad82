package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Platform;

/**
 * One division step on planes of bits: the inner loop of both inversions, in plain Java. It sets
 * g to (g + k * f) / X and, under the mask {@code swap}, f to the old g or its negative.
 *
 * <p>Timing: no branch or array index depends on a plane or a mask.
 */
public class DivisionSteps {
    /** JDK 17 vectorises these loops only if g moves by a whole vector. JDK 25 does better when it moves by a word. */
    private static final int LANES = Platform.release() < 25 ? 4 : 1;

    /** Makes the plain kernel. */
    protected DivisionSteps() {}

    /** Returns the number of words by which a step moves g, and of the spare words at the start of a plane. */
    public int lanes() {
        return LANES;
    }

    /** Takes a step modulo 2, where k is 1 under the mask {@code add} and otherwise 0. */
    public void mod2(long[] f, long[] g, long add, long swap) {
        for (int i = LANES; i < f.length; i++) {
            long x = f[i];
            long sum = g[i] ^ (x & add);
            f[i] = x ^ (sum & swap);
            g[i - LANES] = sum;
        }
        wrap(g);
    }

    /**
     * Takes a step modulo 3, where k is 0 without the mask {@code add}, and otherwise -1 or 1 as {@code negate} says.
     * Planes f and g mark the non-zero coefficients. A sign plane marks which are -1, and holds anything under a zero.
     */
    public void mod3(long[] f, long[] fSign, long[] g, long[] gSign, long add, long negate, long swap) {
        for (int i = LANES; i < f.length; i++) {
            long x = f[i];
            long xSign = fSign[i];
            long y = g[i];
            long term = x & add;
            long termSign = xSign ^ negate;
            long single = y ^ term;
            long opposite = gSign[i] ^ termSign;
            f[i] = x ^ (single & swap);
            fSign[i] = xSign ^ (opposite & swap);
            // A single non-zero keeps its sign. Two that are equal add up to their negative; two opposite ones cancel.
            gSign[i - LANES] = termSign ^ (y & (opposite ^ term));
            g[i - LANES] = single | (y & ~opposite);
        }
        wrap(g);
        wrap(gSign);
    }

    /** Brings the words that have moved into the spare ones round to the end, each one lane further down. */
    private static void wrap(long[] plane) {
        for (int lane = 1; lane < LANES; lane++) {
            plane[plane.length - LANES + lane - 1] = plane[lane];
        }
        plane[plane.length - 1] = plane[0] >>> 1;
    }
}
