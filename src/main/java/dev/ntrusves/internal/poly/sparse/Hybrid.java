package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;

/**
 * The hybrid that Buchmann, Döring and Lindner propose in their section 3.3. The public key keeps the tables of the
 * {@link SlidingWindow}, which is Lee's "Enc.2", and the private key keeps the lists of {@link Patterns}.
 */
final class Hybrid implements Multiplier {
    private final SlidingWindow window;

    Hybrid(SlidingWindow window) {
        this.window = window;
    }

    @Override
    public Dense prepare(int[] h, Workspace w) {
        return new KeptTables(window, window.load(h, w).copy());
    }

    @Override
    public Small prepare(SmallPolynomial bigF, Workspace w) {
        return new KeptLists(window.modulus, bigF, w);
    }

    private record KeptTables(SlidingWindow window, Rows h) implements Dense {
        @Override
        public void multiply(SmallPolynomial r, int[] out, Workspace w) {
            window.multiply(h, SparseOperand.of(r, w), out, w);
        }
    }

    private static final class KeptLists extends Patterns implements Small {
        private final SparseOperand bigF;
        private final PatternLists[] lists;

        KeptLists(Modulus modulus, SmallPolynomial small, Workspace w) {
            super(modulus);
            bigF = SparseOperand.of(small, w).copy(w);
            lists = new PatternLists[bigF.factors()];
            for (int factor = 0; factor < lists.length; factor++) {
                lists[factor] = PatternLists.find(bigF.factor(factor), w).copy(w);
            }
        }

        @Override
        PatternLists lists(SparseOperand b, int factor, Workspace w) {
            return lists[factor];
        }

        @Override
        public void multiply(int[] e, int[] out, Workspace w) {
            multiply(load(e, w), bigF, out, w);
        }

        @Override
        public void wipe() {
            bigF.wipe();
            for (PatternLists factor : lists) {
                factor.wipe();
            }
        }
    }
}
