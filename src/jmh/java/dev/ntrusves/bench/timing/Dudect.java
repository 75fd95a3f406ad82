package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.VectorApi;
import dev.ntrusves.bench.timing.Experiment.Pair;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for timing leaks as Reparaz, Balasch and Verbauwhede's dudect does: it times classes of input in a random order
 * and compares them by {@link Welch}'s test.
 *
 * <p>A batch first fills every slot with an input of a random class, and then times the slots. So the timed loop never
 * sees a class, and reads the same memory for all. Each time counts from its batch's median, which takes out the
 * machine's slow changes of speed and cannot favour a class.
 */
public final class Dudect<T> {
    /** The usual number of measurements for a pair of classes. */
    static final int SAMPLES = 300_000;

    private static final int SLOTS = 16;
    /** The inputs of a class. One that is a single input has as many copies, to treat the cache alike. */
    private static final int POOL = 64;

    private static final int WARM_UP_SHARE = 8;
    private static final int MAX_WARM_UPS = 10;

    private final Experiment<T> experiment;
    private final List<Callable<T>> classes;
    private final List<Specimen<T>> pool = new ArrayList<>();
    private final List<Specimen<T>> slots = new ArrayList<>();
    private final Object[] results = new Object[SLOTS];
    private final SplittableRandom random = new SplittableRandom();

    private Dudect(Experiment<T> experiment) throws Exception {
        this.experiment = experiment;
        classes = experiment.classes();
        for (int i = 0; i < POOL * classes.size(); i++) {
            pool.add(new Specimen<>(classes.get(i % classes.size()).call()));
        }
        while (slots.size() < SLOTS) {
            slots.add(new Specimen<>(classes.get(0).call()));
        }
    }

    /** Takes a group of experiments and the measurements for each pair of classes, and prints each pair's |t|. */
    public static void main(String[] args) throws Exception {
        VectorApi.useIfPresent();
        for (Experiment<?> experiment : Experiments.of(Experiments.Group.valueOf(args[0]))) {
            new Dudect<>(experiment).run(Integer.parseInt(args[1]) / experiment.cost());
        }
    }

    private void run(int samples) throws Exception {
        // The JIT is done when a whole round has gone by in which it compiled next to nothing.
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long before = -1;
        for (int round = 0; round < MAX_WARM_UPS && jit.getTotalCompilationTime() > before + 5; round++) {
            before = jit.getTotalCompilationTime();
            measure(Math.max(SLOTS, samples / WARM_UP_SHARE));
        }
        List<int[]> times = measure(samples / 2 * classes.size());
        for (Pair<T> pair : experiment.pairs()) {
            double t =
                    Welch.largestT(times.get(classes.indexOf(pair.first())), times.get(classes.indexOf(pair.second())));
            System.out.println(t);
        }
    }

    /** Returns the times of each class, in nanoseconds from their batches' medians. */
    private List<int[]> measure(int count) throws Exception {
        List<IntStream.Builder> times =
                Stream.generate(IntStream::builder).limit(classes.size()).toList();
        int[] chosen = new int[SLOTS];
        int[] nanos = new int[SLOTS];
        for (int done = 0; done < count; done += SLOTS) {
            for (int slot = 0; slot < SLOTS; slot++) {
                chosen[slot] = random.nextInt(pool.size());
                slots.get(slot).become(pool.get(chosen[slot]));
            }
            time(nanos);
            int[] sorted = nanos.clone();
            Arrays.sort(sorted);
            for (int slot = 0; slot < SLOTS; slot++) {
                times.get(chosen[slot] % classes.size()).add(nanos[slot] - sorted[SLOTS / 2]);
            }
        }
        return times.stream().map(builder -> builder.build().toArray()).toList();
    }

    private void time(int[] nanos) throws Exception {
        for (int slot = 0; slot < SLOTS; slot++) {
            T input = slots.get(slot).input();
            long start = System.nanoTime();
            results[slot] = experiment.operation().apply(input);
            nanos[slot] = (int) Math.min(System.nanoTime() - start, Integer.MAX_VALUE);
        }
    }
}
