package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.support.Reachable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the constant-time product leaves in memory. */
class ProductWipingTest {
    /** Each product needs a longer transform than the one before, so the scratch space is replaced while in use. */
    @Test
    void closingWipesWhatProductsLeave() {
        int n = 709;
        for (int i = 0; i < 8; i++) {
            WorkspacePool.of(n).borrow(); // empties the pool, whose scratch space may have grown already
        }
        Workspace w = WorkspacePool.of(n).borrow();
        List<double[]> doubles = new ArrayList<>();
        List<long[]> longs = new ArrayList<>();
        for (int size : new int[] {1, 30, 1000}) {
            int[] a = new Random(size).ints(n, -size, size + 1).toArray();
            Convolution convolution = new Convolution(n, Bound.dense(n, size), Bound.dense(n, size));
            convolution.lend(a, w).multiply(a, w.polynomial(), w);
            convolution.multiply(a, a, w.polynomial(), w);
            doubles.addAll(Reachable.arrays(double[].class, w, Fft.class, WorkspacePool.class));
            longs.addAll(Reachable.arrays(long[].class, w, Fft.class, WorkspacePool.class));
        }
        assertFalse(allZero(doubles));
        w.close();
        assertTrue(allZero(doubles));
        assertTrue(longs.stream().flatMapToLong(Arrays::stream).allMatch(x -> x == 0));
    }

    @Test
    void aPreparedOperandIsWipedByItsOwner() {
        int n = 709;
        KeptSpectrum spectrum;
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            int[] a = new Random(4).ints(n, -1, 2).toArray();
            spectrum = new Convolution(n, Bound.dense(n, 1), Bound.dense(n, 1024)).prepare(a.clone());
            spectrum.multiply(a, a, w);
        }
        List<double[]> doubles = Reachable.arrays(double[].class, spectrum, Fft.class);
        assertFalse(allZero(doubles));
        spectrum.wipe();
        assertTrue(allZero(doubles));
    }

    private static boolean allZero(List<double[]> arrays) {
        return arrays.stream().flatMapToDouble(Arrays::stream).allMatch(x -> x == 0);
    }
}
