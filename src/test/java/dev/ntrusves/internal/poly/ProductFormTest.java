package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.Plain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProductFormTest {
    /** Positions at both ends, all ones in a row, and more rows than a byte can count. */
    @ParameterizedTest
    @CsvSource({"251, 2, 8", "257, 2, 192", "383, 3, 140", "401, 3, 8", "1499, 3, 30", "31, 3, 15"})
    void expandsAProductForm(int n, int p, int d) {
        Shape shape = Shape.balanced(List.of(d, d, d), p);
        int weight = shape.weight(0);
        Random random = new Random(n);
        int[] lowest = IntStream.range(0, weight).toArray();
        int[] highest = IntStream.range(n - weight, n).toArray();
        for (int[] f1 : List.of(lowest, highest, Plain.positions(random, n, weight))) {
            for (int[] f2 : List.of(lowest, highest, Plain.positions(random, n, weight))) {
                int[] f3 = Plain.positions(random, n, weight);
                int[] positions = List.of(f1, f2, f3).stream()
                        .flatMapToInt(Arrays::stream)
                        .toArray();
                int[] out = new int[n];
                try (Workspace w = WorkspacePool.of(n).borrow()) {
                    ProductForm.expand(positions, shape, out, w);
                }
                assertArrayEquals(
                        Plain.multiplyAdd(Plain.ternary(n, f1, d), Plain.ternary(n, f2, d), Plain.ternary(n, f3, d)),
                        out);
            }
        }
    }
}
