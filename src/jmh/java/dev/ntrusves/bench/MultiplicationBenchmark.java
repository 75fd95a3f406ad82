package dev.ntrusves.bench;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.ConstantTimeMultiplier;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.sparse.PaperMultipliers;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.spec.Multiplication;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One product of SVES modulo q, as a Cipher computes it: the key's operand has been prepared, and all else is timed,
 * from finding the other's terms and patterns to wiping the scratch space.
 */
public class MultiplicationBenchmark extends WarmBenchmark {
    public enum Product {
        /** The blinding polynomial times the public key. */
        R_TIMES_H,
        /** The private key times the ciphertext. */
        F_TIMES_E
    }

    /** So many that the branch predictor cannot learn their patterns. */
    private static final int BLINDINGS = 1024;

    private static final int KEYS = 4;

    /** Any built-in SVES set. */
    @Param("ees787ep1")
    public String set;

    @Param
    public Multiplication method;

    @Param("R_TIMES_H")
    public Product product;

    private final SmallPolynomial[] r = new SmallPolynomial[BLINDINGS];
    private final Multiplier.Dense[] h = new Multiplier.Dense[KEYS];
    private final Multiplier.Small[] bigF = new Multiplier.Small[KEYS];
    private final int[][] e = new int[KEYS][];
    private WorkspacePool workspaces;
    private int[] out;
    private int turn;

    @Setup
    public void setUp() {
        Dialect dialect = BuiltInSets.sves(set).dialect();
        int n = dialect.set.n();
        Modulus modulus = new Modulus(dialect.set.q());
        workspaces = WorkspacePool.of(n);
        out = new int[n];
        Random random = new Random(1);
        Arrays.setAll(r, i -> Operands.small(n, dialect.shapeR(), random));
        Arrays.setAll(e, i -> random.ints(n, 0, modulus.q()).toArray());

        Multiplier constantTime = new ConstantTimeMultiplier(n, modulus, dialect.shapeR(), dialect.shapeF());
        int[] expected = firstProduct(PaperMultipliers.of(Multiplication.BAILEY, modulus), dialect);
        int[] actual = firstProduct(
                method == Multiplication.CONSTANT_TIME ? constantTime : PaperMultipliers.of(method, modulus), dialect);
        if (!Arrays.equals(expected, actual)) {
            throw new IllegalStateException(method + " gives another product than BAILEY");
        }
    }

    @Benchmark
    public int[] multiply() {
        turn = (turn + 1) % BLINDINGS;
        int key = turn % KEYS;
        try (Workspace w = workspaces.borrow()) {
            if (product == Product.R_TIMES_H) {
                h[key].multiply(r[turn], out, w);
            } else {
                bigF[key].multiply(e[key], out, w);
            }
        }
        return out;
    }

    /** Prepares the keys with this multiplier, and returns its first product in 0 .. q - 1. */
    private int[] firstProduct(Multiplier multiplier, Dialect dialect) {
        Random random = new Random(2);
        for (int key = 0; key < KEYS; key++) {
            SmallPolynomial small = Operands.small(out.length, dialect.shapeF(), random);
            try (Workspace w = workspaces.borrow()) {
                h[key] = multiplier.prepare(e[key].clone(), w);
                bigF[key] = multiplier.prepare(small, w);
                w.keepCopies();
            }
        }
        turn = 0;
        return IntStream.of(multiply())
                .map(c -> Math.floorMod(c, dialect.set.q()))
                .toArray();
    }
}
