package dev.ntrusves.support;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs one round of a test many times on four threads that start together. */
public final class Threads {
    private static final int COUNT = 4;

    public interface Round {
        void run() throws Exception;
    }

    private Threads() {}

    public static void together(int roundsEach, Round round) throws Exception {
        CyclicBarrier start = new CyclicBarrier(COUNT);
        Callable<Void> task = () -> {
            start.await();
            for (int i = 0; i < roundsEach; i++) {
                round.run();
            }
            return null;
        };
        ExecutorService pool = Executors.newFixedThreadPool(COUNT);
        try {
            for (Future<Void> result : pool.invokeAll(Collections.nCopies(COUNT, task))) {
                result.get();
            }
        } finally {
            pool.shutdown();
        }
    }
}
