package dev.ntrusves.internal.poly.fft;

import static dev.ntrusves.internal.poly.fft.Butterflies.HALF;
import static dev.ntrusves.internal.poly.fft.Butterflies.INNER;
import static dev.ntrusves.internal.poly.fft.Butterflies.OUTER;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * The transform that needs no JVM flag, arranged so that C2 vectorises all but two of its levels.
 *
 * <p>The 128 * phases complex coefficients are cut into 16 <em>outer</em> rows, and four levels of splits between whole
 * rows leave one residue in each. A {@link Transposition} splits twice more and stands the 64 residues up as columns of
 * the <em>inner</em> rows, each folded in two so that the rows are long. Splitting the halves gives 128 columns of one
 * coefficient for each phase, and splits between inner rows go on while that number is even. Splits are numbered as in
 * a heap: split k is followed by 2k and 2k + 1.
 */
public final class PlainFft implements Fft {
    private static final int ROWS = 16;
    /** The sizes on offer. Those between them have leaves so large that the next one is quicker. */
    private static final int[] PHASES = {2, 3, 4, 5, 6, 7, 8, 10, 12};

    private final int phases;
    private final int width;
    private final int leaf;
    private final int leaves;
    private final Butterfly[] outerButterflies = Butterfly.all(ROWS, ROWS);
    private final Butterfly[] innerButterflies;
    private final double[] outerRe = new double[ROWS];
    private final double[] outerIm = new double[ROWS];
    private final Transposition[] middle = new Transposition[ROWS];
    /** The roots of the split of halves, then of each split between inner rows. */
    private final double[][] innerRoots;
    /** The w of each leaf X^leaf - w; none if leaves are single points. */
    private final double[][] leafRoots;

    /** Takes a length that {@link #fit} has returned. */
    public PlainFft(int length) {
        phases = length / (2 * INNER);
        width = INNER * phases / ROWS;
        leaves = Integer.lowestOneBit(phases);
        leaf = phases / leaves;
        innerButterflies = Butterfly.all(phases, leaves);
        innerRoots = new double[leaves][2 * INNER];
        leafRoots = new double[leaf == 1 ? 0 : leaves][2 * INNER];
        planOuter(1, Root.J);
    }

    /** Returns the smallest length on offer that is at least {@code needed}. */
    public static int fit(int needed) {
        for (int phases : PHASES) {
            if (2 * INNER * phases >= needed) {
                return 2 * INNER * phases;
            }
        }
        throw new IllegalArgumentException("No transform has " + needed + " coefficients");
    }

    private void planOuter(int k, Root w) {
        if (k < ROWS) {
            outerRe[k] = w.root(2, 0).re();
            outerIm[k] = w.root(2, 0).im();
            planOuter(2 * k, w.root(2, 0));
            planOuter(2 * k + 1, w.root(2, 1));
            return;
        }
        int row = k - ROWS;
        middle[row] = new Transposition(w.root(4, 0), 4 * row);
        for (int m = 0; m < 4; m++) {
            Root half = w.root(4, m).root(2, 0);
            set(innerRoots[0], 4 * row + m, half);
            planInner(1, half, 4 * row + m);
            planInner(1, w.root(4, m).root(2, 1), HALF + 4 * row + m);
        }
    }

    private void planInner(int k, Root w, int column) {
        if (k < leaves) {
            set(innerRoots[k], column, w.root(2, 0));
            planInner(2 * k, w.root(2, 0), column);
            planInner(2 * k + 1, w.root(2, 1), column);
        } else if (leaf > 1) {
            set(leafRoots[k - leaves], column, w);
        }
    }

    private static void set(double[] row, int column, Root root) {
        row[column] = root.re();
        row[column + INNER] = root.im();
    }

    @Override
    public int length() {
        return 2 * INNER * phases;
    }

    @Override
    public double errorFactor() {
        int twoWaySplits = 5 + Integer.numberOfTrailingZeros(leaves);
        double passes = twoWaySplits * (ROOT_ERROR + 1) + (ROOT_ERROR + 2);
        return 3 * passes + (2 * ROOT_ERROR + leaf); // a leaf: the key's root, the product and the additions
    }

    @Override
    public int keyRows() {
        return leaves * (2 * leaf - 1);
    }

    @Override
    public int keyWidth() {
        return 2 * INNER;
    }

    @Override
    public Key key(double[][] rows) {
        return new PlainKey(rows);
    }

    /** Each loop has a method of its own, here and below. C2 compiles a method anew for each hot loop in it. */
    private void forward(double[] sequence, int inputs, double[][] outer, double[][] inner) {
        cutIntoRows(sequence, inputs, outer);
        splitOuter(outer);
        transpose(outer, inner);
        splitHalves(inner);
        splitInner(inner);
    }

    private void cutIntoRows(double[] sequence, int inputs, double[][] outer) {
        for (int part = 0; part < 2 * ROWS; part++) {
            double[] row = outer[part % ROWS];
            int offset = part / ROWS * OUTER;
            int count = Math.max(0, Math.min(width, inputs - part * width));
            System.arraycopy(sequence, part * width, row, offset, count);
            Wipe.wipe(row, offset + count, offset + width);
        }
    }

    private void splitOuter(double[][] outer) {
        for (Butterfly b : outerButterflies) {
            Butterflies.split(outer[b.first], outer[b.second], width, outerRe[b.split], outerIm[b.split]);
        }
    }

    private void transpose(double[][] outer, double[][] inner) {
        for (int row = 0; row < ROWS; row++) {
            middle[row].split(outer[row], inner, phases);
        }
    }

    private void splitHalves(double[][] inner) {
        for (int row = 0; row < phases; row++) {
            Butterflies.splitHalves(inner[row], innerRoots[0]);
        }
    }

    private void splitInner(double[][] inner) {
        for (Butterfly b : innerButterflies) {
            Butterflies.split(inner[b.first], inner[b.second], innerRoots[b.split]);
        }
    }

    private void inverse(double[] sequence, int outputs, double[][] outer, double[][] inner) {
        joinInner(inner);
        joinHalves(inner);
        transposeBack(outer, inner);
        joinOuter(outer);
        gatherRows(outer, sequence, outputs);
    }

    private void joinInner(double[][] inner) {
        for (int i = innerButterflies.length - 1; i >= 0; i--) {
            Butterfly b = innerButterflies[i];
            Butterflies.join(inner[b.first], inner[b.second], innerRoots[b.split]);
        }
    }

    private void joinHalves(double[][] inner) {
        for (int row = 0; row < phases; row++) {
            Butterflies.joinHalves(inner[row], innerRoots[0]);
        }
    }

    private void transposeBack(double[][] outer, double[][] inner) {
        for (int row = 0; row < ROWS; row++) {
            middle[row].join(outer[row], inner, phases);
        }
    }

    private void joinOuter(double[][] outer) {
        for (int i = outerButterflies.length - 1; i >= 0; i--) {
            Butterfly b = outerButterflies[i];
            Butterflies.join(outer[b.first], outer[b.second], width, outerRe[b.split], outerIm[b.split]);
        }
    }

    private void gatherRows(double[][] outer, double[] sequence, int outputs) {
        for (int part = 0; part * width < outputs; part++) {
            System.arraycopy(outer[part % ROWS], part / ROWS * OUTER, sequence, part * width, width);
        }
    }

    /** Two rows that a split combines. */
    private record Butterfly(int first, int second, int split) {
        /** Lists, level by level, those that cut the rows into so many residues. */
        static Butterfly[] all(int rows, int residues) {
            Butterfly[] all = new Butterfly[rows / 2 * Integer.numberOfTrailingZeros(residues)];
            for (int k = 1, half = rows / 2, i = 0; k < residues; half >>= 1) {
                for (int start = 0; start < rows; start += 2 * half, k++) {
                    for (int row = start; row < start + half; row++) {
                        all[i++] = new Butterfly(row, row + half, k);
                    }
                }
            }
            return all;
        }
    }

    /** For each leaf, the coefficients K[d] for -leaf < d < leaf, where K[d - leaf] = w * K[d]. */
    private final class PlainKey implements Key {
        private final double[][] rows;

        PlainKey(double[][] rows) {
            this.rows = rows;
        }

        private int centre(int leafIndex) {
            return leafIndex * (2 * leaf - 1) + leaf - 1;
        }

        @Override
        public void load(double[] sequence, Workspace w) {
            double[][] inner = FftScratch.inner(phases, 2 * INNER, w);
            forward(sequence, length(), FftScratch.outer(ROWS, OUTER + width, w), inner);
            for (int b = 0; b < leaves; b++) {
                for (int d = 0; d < leaf; d++) {
                    Butterflies.scale(inner[b * leaf + d], SCALE / (INNER * leaves), rows[centre(b) + d]);
                    if (d > 0) {
                        Butterflies.multiply(rows[centre(b) + d], leafRoots[b], rows[centre(b) + d - leaf]);
                    }
                }
            }
        }

        @Override
        public void multiply(double[] sequence, int inputs, int outputs, Workspace w) {
            double[][] outer = FftScratch.outer(ROWS, OUTER + width, w);
            double[][] inner = FftScratch.inner(phases + leaf, 2 * INNER, w);
            forward(sequence, inputs, outer, inner);
            for (int b = 0; b < leaves; b++) {
                multiplyLeaf(inner, b * leaf, centre(b));
            }
            inverse(sequence, outputs, outer, inner);
        }

        /** Coefficient i of the product is the sum of A[t] * K[i - t]. It is built in spare rows, then swapped in. */
        private void multiplyLeaf(double[][] inner, int start, int centre) {
            for (int i = 0; i < leaf; i++) {
                Butterflies.multiply(inner[start], rows[centre + i], inner[phases + i]);
                for (int t = 1; t < leaf; t++) {
                    Butterflies.multiplyAdd(inner[start + t], rows[centre + i - t], inner[phases + i]);
                }
            }
            for (int i = 0; i < leaf; i++) {
                double[] spent = inner[start + i];
                inner[start + i] = inner[phases + i];
                inner[phases + i] = spent;
            }
        }

        @Override
        public void wipe() {
            for (double[] row : rows) {
                Wipe.wipe(row, 0, row.length);
            }
        }
    }
}
