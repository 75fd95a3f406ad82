package dev.ntrusves.internal.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.Degrees;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SortTest {
    private static final int[] EXTREMES = {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -1, 0, 1, Integer.MAX_VALUE};

    static IntStream counts() {
        IntStream edges = IntStream.of(255, 256, 257, 511, 512, 513, 768, 769, 1023, 1024, 1025, 2047, 2048);
        return IntStream.concat(edges, Degrees.builtIn().flatMap(n -> IntStream.of(n - 1, n)));
    }

    @ParameterizedTest
    @MethodSource("counts")
    void agreesWithTheLibrarySort(int count) {
        Random random = new Random(count);
        check(random.ints(count).toArray(), count);
        check(random.ints(count, 0, EXTREMES.length).map(i -> EXTREMES[i]).toArray(), count);
        check(IntStream.range(0, count).map(i -> -i).toArray(), count);
    }

    @Test
    void leavesTheValuesPastTheCountAlone() {
        Random random = new Random(1);
        for (int count = 2; count < 140; count++) {
            check(random.ints(count + 3).toArray(), count);
        }
    }

    /** A network that sorts every sequence of zeros and ones sorts everything. */
    @Test
    void sortsEveryShortSequenceOfBits() {
        for (int count = 2; count <= 11; count++) {
            for (int bits = 0; bits < 1 << count; bits++) {
                int pattern = bits;
                check(IntStream.range(0, count).map(i -> pattern >> i & 1).toArray(), count);
            }
        }
    }

    private static void check(int[] values, int count) {
        int[] expected = values.clone();
        Arrays.sort(expected, 0, count);
        try (Workspace w = WorkspacePool.of(251).borrow()) {
            Sort.sort(values, count, w);
        }
        assertArrayEquals(expected, values);
    }
}
