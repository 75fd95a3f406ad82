package dev.ntrusves.support;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs one round of a test many times on threads that start together. */
public final class Threads {
    public interface Round {
        void run() throws Exception;
    }

    private Threads() {}

    public static void together(int roundsEach, Round round) throws Exception {
        together(Executors.newCachedThreadPool(), 4, roundsEach, round);
    }

    /** Shuts the pool down afterwards. */
    public static void together(ExecutorService pool, int threads, int roundsEach, Round round) throws Exception {
        CyclicBarrier start = new CyclicBarrier(threads);
        Callable<Void> task = () -> {
            start.await();
            for (int i = 0; i < roundsEach; i++) {
                round.run();
            }
            return null;
        };
        try {
            for (Future<Void> result : pool.invokeAll(Collections.nCopies(threads, task))) {
                result.get();
            }
        } finally {
            pool.shutdown();
        }
    }
}
