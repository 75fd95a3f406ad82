package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.support.Reachable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 500, 1001, 9000})
    void closingWipesEveryLoan(int length) {
        Workspace w = Ring.of(13).borrow();
        byte[] bytes = w.bytes(length);
        int[] ints = w.ints(length);
        long[] longs = w.longs(length);
        Arrays.fill(bytes, (byte) -1);
        Arrays.fill(ints, -1);
        Arrays.fill(longs, -1);
        w.close();
        assertArrayEquals(new byte[length], bytes);
        assertArrayEquals(new int[length], ints);
        assertArrayEquals(new long[length], longs);
    }

    @Test
    void loansAreDistinctZeroAndOfTheirLengthInAnyOrder() {
        Random random = new Random(3);
        for (int operation = 0; operation < 20; operation++) {
            try (Workspace w = Ring.of(17).borrow()) {
                for (int length : random.ints(40, 1, 8).toArray()) {
                    int[] loan = w.ints(length);
                    assertArrayEquals(new int[length], loan);
                    Arrays.fill(loan, 1);
                }
            }
        }
    }

    @Test
    void theNextOperationGetsTheSameArrays() {
        int[] first;
        try (Workspace w = Ring.of(19).borrow()) {
            w.ints(5);
            first = w.polynomial();
        }
        try (Workspace w = Ring.of(19).borrow()) {
            assertSame(first, w.polynomial());
            assertNotSame(first, w.polynomial());
        }
        assertEquals(19, first.length);
    }

    @Test
    void noArrayIsLentTwice() {
        for (int round = 0; round < 2; round++) {
            List<Workspace> open = Stream.generate(Ring.of(23)::borrow).limit(9).toList();
            assertEquals(9, open.stream().map(Workspace::polynomial).distinct().count());
            open.forEach(Workspace::close);
            open.forEach(Workspace::close);
        }
    }

    @Test
    void aClosedWorkspaceCannotReachItsSuccessor() {
        Workspace closed = Ring.of(31).borrow();
        closed.close();
        try (Workspace w = Ring.of(31).borrow()) {
            int[] loan = w.polynomial();
            loan[0] = 1;
            closed.close();
            assertEquals(1, loan[0]);
            assertThrows(IllegalStateException.class, closed::polynomial);
        }
    }

    /** Each product needs a longer transform than the one before, so the scratch space is replaced while in use. */
    @Test
    void closingWipesWhatProductsLeave() {
        int n = 709;
        Workspace w = new Workspace(Ring.of(n), new Shelves());
        List<double[]> doubles = new ArrayList<>();
        List<long[]> longs = new ArrayList<>();
        for (int size : new int[] {1, 30, 1000}) {
            int[] a = new Random(size).ints(n, -size, size + 1).toArray();
            Convolution convolution = new Convolution(n, Bound.dense(n, size), Bound.dense(n, size));
            convolution.lend(a, w).multiply(a, w.polynomial(), w);
            convolution.multiply(a, a, w.polynomial(), w);
            doubles.addAll(Reachable.arrays(double[].class, w, Fft.class, Ring.class));
            longs.addAll(Reachable.arrays(long[].class, w, Fft.class, Ring.class));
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
        try (Workspace w = Ring.of(n).borrow()) {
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
