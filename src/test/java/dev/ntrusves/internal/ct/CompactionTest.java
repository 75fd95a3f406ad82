package dev.ntrusves.internal.ct;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompactionTest {
    @Test
    void closesEveryPatternOfGapsInAShortList() {
        for (int length = 1; length <= 10; length++) {
            for (int pattern = 0; pattern < 1 << length; pattern++) {
                int gaps = pattern;
                check(IntStream.range(0, length)
                        .map(i -> (gaps >> i & 1) == 0 ? 0xffff - i : -1 - i)
                        .toArray());
            }
        }
    }

    @Test
    void closesTheGapsOfLongLists() {
        Random random = new Random(2);
        for (int length : new int[] {257, 1499, (1 << 15) - 1}) {
            for (int percent : new int[] {0, 5, 50, 99}) {
                check(random.ints(length, 0, 1 << 16)
                        .map(x -> random.nextInt(100) < percent ? ~x : x)
                        .toArray());
            }
        }
    }

    private static void check(int[] entries) {
        int[] kept = Arrays.stream(entries).filter(x -> x >= 0).toArray();
        for (int wanted : new int[] {kept.length, (kept.length + 1) / 2, entries.length}) {
            int[] list = entries.clone();
            try (Workspace w = WorkspacePool.of(11).borrow()) {
                assertEquals(kept.length, Compaction.keep(list, Math.max(1, wanted), w));
            }
            if (wanted <= kept.length) {
                assertArrayEquals(Arrays.copyOf(kept, wanted), Arrays.copyOf(list, wanted));
            }
        }
    }
}
