package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.Bailey;
import dev.ntrusves.internal.poly.sparse.Patterns;
import dev.ntrusves.internal.poly.sparse.SlidingWindow;
import dev.ntrusves.internal.poly.sparse.SparseOperand;

/** How r * h and F * e are computed. All give the same bytes; all but the first access memory by the secret. */
public enum Multiplier {
    /** The dense product. */
    CONSTANT_TIME,
    /** Bailey et al., Algorithm 1. */
    BAILEY,
    /** Lee et al., Algorithms 2 and 3. */
    SLIDING_WINDOW,
    /** Buchmann et al., Algorithms 1 and 2. */
    PATTERN,
    /** Buchmann et al., section 3.3: Lee's tables kept with the public key, and pattern lists with the private key. */
    HYBRID;

    /** Multiplies by one of the three methods that keep nothing with a key. */
    void multiplySparse(int[] a, SparseOperand b, Modulus modulus, int[] out, Workspace w) {
        switch (this) {
            case BAILEY -> Bailey.multiply(a, b, modulus, out, w);
            case SLIDING_WINDOW -> SlidingWindow.DEFAULT.multiply(a, b, modulus, out, w);
            default -> Patterns.multiply(a, b, modulus, out, w);
        }
    }
}
