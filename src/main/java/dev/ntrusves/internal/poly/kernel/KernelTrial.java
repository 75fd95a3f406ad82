package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.fft.Fft;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;

/**
 * Runs the plain kernels and a challenger side by side on public data, until the challenger is the quicker or time is
 * up. The running makes the JIT compile both. Vector code that is not compiled to vector instructions is many times
 * slower than plain code, so a win in which no drill falls far behind also shows that it is.
 */
final class KernelTrial {
    /** A trial mostly waits for the JIT, which serves the program too. */
    private static final long MAX_NANOS = 5_000_000_000L;

    /** A compiled drill takes far less than this. */
    private static final long SLOW_NANOS = 1_000_000;

    /** How far the challenger may be behind in one drill. The JIT turns a few plain loops into vector code itself. */
    private static final double MAX_RATIO = 1.25;

    /** One win could be luck: another thread may have taken the processor from the plain kernels. */
    private static final int WINS_IN_A_ROW = 3;

    /** Between them, transforms of these lengths use every radix at every width of vector. */
    private static final int[] LENGTHS = {384, 1024, 1536};

    /** The words in a plane of division steps, for a small N and a large one. */
    private static final int[] PLANE_WORDS = {16, 40};

    /**
     * N, and the number of +1s and of -1s in each factor. Between them, every loop of {@link Factors} runs once, a few
     * times and many times at every width of vector.
     */
    private static final int[][] HEAVY = {{251, 8, 0}, {677, 157, 157}, {1499, 79, 79}};

    private static final int[][] LIGHT = {
        {251, 1, 0, 1, 0, 1, 0}, {439, 9, 9, 8, 8, 5, 5}, {743, 11, 11, 11, 11, 17, 17}
    };

    private static final int RUNS = 8;
    private static final int STEPS = 50;

    private final List<Runnable> plain = drills(Kernels.PLAIN);
    private final List<Runnable> challenger;

    KernelTrial(Kernels challenger) {
        this.challenger = drills(challenger);
    }

    boolean wins() {
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_IN_A_ROW && System.nanoTime() - start < MAX_NANOS) {
            long roundStart = System.nanoTime();
            wins = winsRound() ? wins + 1 : 0;
            LockSupport.parkNanos(System.nanoTime() - roundStart); // leaves half of the time to the JIT
        }
        return wins == WINS_IN_A_ROW;
    }

    /** Runs every drill, and tells whether the challenger is ahead on average and far behind in none. */
    private boolean winsRound() {
        double sum = 0;
        double worst = 0;
        for (int i = 0; i < plain.size(); i++) {
            double ratio = (double) bestNanos(challenger.get(i)) / bestNanos(plain.get(i));
            sum += ratio;
            worst = Math.max(worst, ratio);
        }
        return sum < plain.size() && worst < MAX_RATIO;
    }

    /** A slow drill is far from compiled, and is not worth repeating. */
    private static long bestNanos(Runnable drill) {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < RUNS && (run == 0 || best < SLOW_NANOS); run++) {
            long start = System.nanoTime();
            drill.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    }

    private static List<Runnable> drills(Kernels kernels) {
        List<Runnable> drills = new ArrayList<>();
        for (int length : LENGTHS) {
            drills.add(product(kernels.fft(kernels.fftLength(length))));
        }
        for (int words : PLANE_WORDS) {
            addDivisionSteps(kernels.divisionSteps(), words, drills);
        }
        addFactors(kernels.factors(), drills);
        return drills;
    }

    /**
     * Each kernel has a drill of its own, so that a quick one cannot hide one that is not compiled.
     */
    private static void addFactors(Factors factors, List<Runnable> drills) {
        WorkspacePool pool = WorkspacePool.of(0);
        drills.add(drill(pool, HEAVY, (shape, w) -> {
            int weight = shape[1] + shape[2];
            int[] candidates = candidates(factors.roundUp(2 * weight, shape[0]), shape[0], w);
            factors.drawHeavy(candidates, shape[1], weight, 1, w.ints(shape[0]), w);
        }));
        drills.add(drill(pool, LIGHT, (shape, w) -> {
            int[] groups = groups(shape);
            factors.drawLight(candidates(groups[6] * 3 / 2, shape[0], w), groups, shape[0], w);
        }));
        drills.add(drill(pool, LIGHT, (shape, w) -> {
            int[] groups = groups(shape);
            factors.expand(w.ints(groups[6]), groups, w.ints(shape[0]), w);
        }));
    }

    private static Runnable drill(WorkspacePool pool, int[][] shapes, BiConsumer<int[], Workspace> kernel) {
        return () -> {
            for (int[] shape : shapes) {
                try (Workspace w = pool.borrow()) {
                    kernel.accept(shape, w);
                }
            }
        };
    }

    private static int[] groups(int[] shape) {
        int[] groups = new int[shape.length];
        for (int i = 1; i < shape.length; i++) {
            groups[i] = groups[i - 1] + shape[i];
        }
        return groups;
    }

    private static Runnable product(Fft fft) {
        Fft.Key key = fft.newKey();
        Workspace w = WorkspacePool.of(0).borrow(); // never closed, since it holds no secret
        double[] sequence = new double[fft.length()];
        return () -> {
            Arrays.fill(sequence, 1);
            key.load(sequence, w);
            Arrays.fill(sequence, 1);
            key.multiply(sequence, sequence.length, sequence.length, w);
        };
    }

    private static void addDivisionSteps(DivisionSteps steps, int planeWords, List<Runnable> drills) {
        int words = steps.lanes() + planeWords;
        long[] f = new long[words];
        long[] fSign = new long[words];
        long[] g = new long[words];
        long[] gSign = new long[words];
        drills.add(() -> {
            for (int step = 0; step < STEPS; step++) {
                steps.mod2(f, g, -1, -1);
                steps.mod3(f, fSign, g, gSign, -1, -1, -1);
            }
        });
    }

    /** Enough of these are distinct, as in a real draw, so that the JIT compiles the path that real draws take. */
    private static int[] candidates(int count, int n, Workspace w) {
        int[] candidates = w.ints(count);
        for (int i = 0; i < count; i++) {
            candidates[i] = i < n ? i : 0;
        }
        return candidates;
    }
}
