package dev.ntrusves.internal.poly.vector;

import static dev.ntrusves.internal.poly.vector.Pass.LANES;
import static dev.ntrusves.internal.poly.vector.Pass.SPECIES;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.poly.fft.Root;
import java.util.ArrayList;
import java.util.List;

/**
 * The transform on the Vector API. It works in place and stops splitting when a residue fills one vector, so that all
 * lanes of a {@link Pass} do the same and nothing is ever shuffled between them. The leaves that remain cost about as
 * much as the shuffles would.
 */
final class VectorFft implements Fft {
    /** More three-way passes would spoil the bound on subnormals: each has two inexact constants. */
    private static final int MAX_THREES = 27;

    private final int points;
    private final Pass[] passes;
    /** The w of each leaf X^LANES - w. */
    private final double[] leafRe;

    private final double[] leafIm;

    /** Takes a length that {@link #fit} has returned. */
    VectorFft(int length) {
        points = length / 2;
        List<Integer> radices = radices(points / LANES);
        passes = new Pass[radices.size()];
        Root[] moduli = {Root.J};
        for (int p = 0; p < passes.length; p++) {
            int radix = radices.get(p);
            passes[p] = switch (radix) {
                case 2 -> new Radix2Pass(moduli, points);
                case 3 -> new Radix3Pass(moduli, points);
                default -> new Radix4Pass(moduli, points);
            };
            Root[] next = new Root[radix * moduli.length];
            for (int i = 0; i < next.length; i++) {
                next[i] = moduli[i / radix].root(radix, i % radix);
            }
            moduli = next;
        }
        leafRe = new double[moduli.length];
        leafIm = new double[moduli.length];
        for (int i = 0; i < moduli.length; i++) {
            leafRe[i] = moduli[i].re();
            leafIm[i] = moduli[i].im();
        }
    }

    /** Returns the cheapest length that is at least {@code needed}. */
    static int fit(int needed) {
        int best = 0;
        for (int threes = 1; threes <= MAX_THREES; threes *= 3) {
            int leaves = threes;
            while (2 * LANES * leaves < needed) {
                leaves *= 2;
            }
            if (best == 0 || cost(leaves) < cost(best)) {
                best = leaves;
            }
        }
        return 2 * LANES * best;
    }

    /** Loads and stores set the pace, so all passes cost the same; the leaves cost about two. */
    private static int cost(int leaves) {
        return leaves * (radices(leaves).size() + 2);
    }

    private static List<Integer> radices(int leaves) {
        List<Integer> radices = new ArrayList<>();
        for (int radix = 4, rest = leaves; rest > 1; radix--) {
            for (; rest % radix == 0; rest /= radix) {
                radices.add(radix);
            }
        }
        return radices;
    }

    @Override
    public int length() {
        return 2 * points;
    }

    @Override
    public double errorFactor() {
        double sum = 0;
        for (Pass pass : passes) {
            sum += pass.error();
        }
        // A leaf: the key's scale and root, then four real sums of products that are joined at the end.
        return 3 * sum + (2 + ROOT_ERROR + Math.sqrt(2) * LANES + 1);
    }

    @Override
    public int keyRows() {
        return 1;
    }

    @Override
    public int keyWidth() {
        return 4 * points;
    }

    @Override
    public Key key(double[][] rows) {
        return new VectorKey(rows[0]);
    }

    private void forward(double[] x) {
        for (Pass pass : passes) {
            pass.split(x);
        }
    }

    /** For each leaf, the real parts of w * K and of K, then their imaginary parts. X^t * K is a window into those. */
    private final class VectorKey implements Key {
        private final double[] table;

        VectorKey(double[] table) {
            this.table = table;
        }

        @Override
        public void load(double[] x, Workspace w) {
            forward(x);
            tabulate(x);
        }

        private void tabulate(double[] x) {
            var scale = broadcast(SPECIES, SCALE / leafRe.length);
            for (int leaf = 0; leaf < leafRe.length; leaf++) {
                int i = leaf * LANES;
                var re = fromArray(SPECIES, x, i).mul(scale);
                var im = fromArray(SPECIES, x, i + points).mul(scale);
                var wRe = broadcast(SPECIES, leafRe[leaf]);
                var wIm = broadcast(SPECIES, leafIm[leaf]);
                re.mul(wRe).sub(im.mul(wIm)).intoArray(table, 4 * i);
                re.intoArray(table, 4 * i + LANES);
                re.fma(wIm, im.mul(wRe)).intoArray(table, 4 * i + 2 * LANES);
                im.intoArray(table, 4 * i + 3 * LANES);
            }
        }

        @Override
        public void multiply(double[] x, int inputs, int outputs, Workspace w) {
            Wipe.wipe(x, inputs, 2 * points);
            forward(x);
            multiplyLeaves(x);
            for (int p = passes.length - 1; p >= 0; p--) {
                passes[p].join(x);
            }
        }

        private void multiplyLeaves(double[] x) {
            for (int i = 0; i < points; i += LANES) {
                var reRe = broadcast(SPECIES, 0);
                var imIm = reRe;
                var reIm = reRe;
                var imRe = reRe;
                for (int t = 0; t < LANES; t++) {
                    var aRe = broadcast(SPECIES, x[i + t]);
                    var aIm = broadcast(SPECIES, x[i + points + t]);
                    var kRe = fromArray(SPECIES, table, 4 * i + LANES - t);
                    var kIm = fromArray(SPECIES, table, 4 * i + 3 * LANES - t);
                    reRe = aRe.fma(kRe, reRe);
                    imIm = aIm.fma(kIm, imIm);
                    reIm = aRe.fma(kIm, reIm);
                    imRe = aIm.fma(kRe, imRe);
                }
                reRe.sub(imIm).intoArray(x, i);
                reIm.add(imRe).intoArray(x, i + points);
            }
        }

        @Override
        public void wipe() {
            Wipe.wipe(table, 0, table.length);
        }
    }
}
