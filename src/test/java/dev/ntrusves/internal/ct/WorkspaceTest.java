package dev.ntrusves.internal.ct;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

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
        Workspace w = WorkspacePool.of(13).borrow();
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
            try (Workspace w = WorkspacePool.of(17).borrow()) {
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
        try (Workspace w = WorkspacePool.of(19).borrow()) {
            w.ints(5);
            first = w.polynomial();
        }
        try (Workspace w = WorkspacePool.of(19).borrow()) {
            assertSame(first, w.polynomial());
            assertNotSame(first, w.polynomial());
        }
        assertEquals(19, first.length);
    }

    @Test
    void noArrayIsLentTwice() {
        for (int round = 0; round < 2; round++) {
            List<Workspace> open =
                    Stream.generate(WorkspacePool.of(23)::borrow).limit(9).toList();
            assertEquals(9, open.stream().map(Workspace::polynomial).distinct().count());
            open.forEach(Workspace::close);
            open.forEach(Workspace::close);
        }
    }

    @Test
    void aClosedWorkspaceCannotReachItsSuccessor() {
        Workspace closed = WorkspacePool.of(31).borrow();
        closed.close();
        try (Workspace w = WorkspacePool.of(31).borrow()) {
            int[] loan = w.polynomial();
            loan[0] = 1;
            closed.close();
            assertEquals(1, loan[0]);
            assertThrows(IllegalStateException.class, closed::polynomial);
        }
    }
}
