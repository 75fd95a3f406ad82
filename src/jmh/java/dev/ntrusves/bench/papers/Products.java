package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.Bailey;
import dev.ntrusves.internal.poly.sparse.Patterns;
import dev.ntrusves.internal.poly.sparse.SlidingWindow;
import dev.ntrusves.internal.poly.sparse.SparseOperand;
import dev.ntrusves.internal.poly.sparse.SparsePolynomial;
import java.util.Arrays;
import java.util.Random;

/** One product modulo q of a random polynomial with a random binary one, with the wiping of its scratch space. */
public final class Products implements Workload {
    static final String BAILEY = "Bailey";
    static final String WINDOW = "sliding window";
    static final String PATTERN = "pattern";
    static final String KEPT_TABLES = "kept tables";
    static final String KEPT_LISTS = "kept lists";
    static final String CONSTANT_TIME = "constant time";

    /** So many that the branch predictor cannot learn their patterns. */
    private static final int SPARSE = 1024;
    /** The operands that stand for keys, or whose values cannot affect the time. */
    private static final int FEW = 4;

    private final Ring ring;
    private final Modulus modulus;
    private final int[][] dense = new int[FEW][];
    private final int[][] binary = new int[FEW][];
    private final SparseOperand[] sparse = new SparseOperand[SPARSE];
    private final SlidingWindow.Tables[] tables = new SlidingWindow.Tables[FEW];
    private final Patterns[] lists = new Patterns[FEW];
    private final KeptSpectrum[] spectra = new KeptSpectrum[FEW];

    private interface Product {
        void compute(int turn, int[] out, Workspace w);
    }

    public Products(String name) {
        SvesParameters set = BinaryOperands.parameters(name);
        int n = set.n();
        int d = set.dr().get(0);
        ring = Ring.of(n);
        modulus = new Modulus(set.q());
        Random random = new Random(1);
        for (int i = 0; i < SPARSE; i++) {
            try (Workspace w = ring.borrow()) {
                sparse[i] = BinaryOperands.blinding(set, random, w).copy(w);
                w.keepCopies();
            }
        }
        Convolution convolution = new Convolution(n, Bound.dense(n, set.q() / 2), new Bound(1, d));
        for (int i = 0; i < FEW; i++) {
            try (Workspace w = ring.borrow()) {
                dense[i] = random.ints(n, 0, set.q()).toArray();
                binary[i] = BinaryOperands.coefficients(n, d, random);
                sparse[i] = SparseOperand.of(SparsePolynomial.of(binary[i], w)).copy(w);
                tables[i] = SlidingWindow.DEFAULT.tables(dense[i], w);
                lists[i] = Patterns.find(sparse[i], n, w).copy(w);
                w.keepCopies();
                int[] centred = dense[i].clone();
                modulus.centre(centred);
                spectra[i] = convolution.prepare(centred.clone());
            }
        }
    }

    /** The methods share nearly all their code, and so their warm-up. */
    static Fork of(String set, String... methods) {
        return Fork.of(Products.class, set).timing(methods).warmedUp(0.5);
    }

    @Override
    public Operation<int[]> operation(String name) throws Exception {
        Operation<int[]> operation = timed(name);
        if (!Arrays.equals(operation.run(0), timed(BAILEY).run(0))) {
            throw new IllegalStateException(name + " gives another product than " + BAILEY);
        }
        return operation;
    }

    private Operation<int[]> timed(String name) {
        Product product = product(name);
        int[] out = new int[ring.n()];
        return turn -> {
            try (Workspace w = ring.borrow()) {
                product.compute(turn, out, w);
            }
            return out;
        };
    }

    private Product product(String name) {
        return switch (name) {
            case BAILEY -> (i, out, w) -> Bailey.multiply(dense[i % FEW], sparse[i % SPARSE], modulus, out, w);
            case WINDOW ->
                (i, out, w) -> SlidingWindow.DEFAULT.multiply(dense[i % FEW], sparse[i % SPARSE], modulus, out, w);
            case PATTERN -> (i, out, w) -> Patterns.multiply(dense[i % FEW], sparse[i % SPARSE], modulus, out, w);
            case KEPT_TABLES -> (i, out, w) -> tables[i % FEW].multiply(sparse[i % SPARSE], modulus, out, w);
            case KEPT_LISTS -> (i, out, w) -> lists[i % FEW].multiply(dense[i % FEW], modulus, out, w);
            case CONSTANT_TIME ->
                (i, out, w) -> {
                    spectra[i % FEW].multiply(binary[i % FEW], out, w);
                    modulus.reduce(out);
                };
            default -> throw new IllegalArgumentException(name);
        };
    }
}
