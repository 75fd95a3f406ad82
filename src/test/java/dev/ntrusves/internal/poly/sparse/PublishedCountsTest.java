package dev.ntrusves.internal.poly.sparse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.Modulus;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The papers' figures that do not depend on a machine. {@link RowCounts} counts rows as the multipliers add them. */
class PublishedCountsTest {
    private static final int SAMPLES = 1500;
    /** Over three standard errors of a mean of so many samples, with the rounding of the expected value. */
    private static final double ROWS_TOLERANCE = 0.25;

    private static final Modulus Q = new Modulus(197);

    // Lee et al., equations 2 and 3.
    @Test
    void leesExample() {
        List<List<Integer>> lists =
                Stream.<List<Integer>>generate(ArrayList::new).limit(4).toList();
        try (Workspace w = WorkspacePool.of(28).borrow()) {
            SparseOperand operand = Operands.of(List.of(Operands.ones(28, 27, 23, 22, 20, 18, 16, 13, 9, 6, 5, 0)), w);
            RowSum listing = new RowSum(28, Q, w) {
                @Override
                void add(Rows a, int slot, SparsePolynomial b, int term) {
                    lists.get(slot).add(b.degree(term));
                }
            };
            SlidingWindow window = new SlidingWindow(Q, 4);
            window.addProduct(window.load(new int[28], w), operand, 0, listing, w);
        }
        assertEquals(List.of(List.of(27, 5, 0), List.of(23), List.of(20), List.of(16, 9)), lists);
    }

    // Buchmann et al., Figures 1 and 2: the pattern 101 occurs twice, and six rows become five.
    @Test
    void buchmannsExample() {
        int[] b = Operands.ones(11, 0, 3, 4, 6, 8, 10);
        assertEquals(6, RowCounts.bailey(b).total());
        assertEquals(5, RowCounts.patterns(b).total());
    }

    // Bailey et al., section 3.3: 6024 additions.
    @Test
    void baileysProductForm() {
        Random random = new Random(1);
        int[][] factors = Stream.generate(() -> Operands.random(251, 8, 0, random))
                .limit(3)
                .toArray(int[][]::new);
        assertEquals(6024, 251 * RowCounts.bailey(factors).total());
    }

    // Lee et al., section 3.3. Their figure, d0 + ... + d(w-1) + w, counts the final reduction as a row.
    @ParameterizedTest
    @CsvSource({"2, 42.399", "3, 38.802", "4, 36.748", "5, 35.707", "6, 35.171", "7, 35.050"})
    void rowsByWindowSize(int size, double published) {
        assertEquals(published, 1 + mean(251, 48, b -> RowCounts.slidingWindow(size, b)), ROWS_TOLERANCE);
    }

    // The means come from an independent simulation of the papers' listings.
    @ParameterizedTest
    @CsvSource({
        "251, 48, 34.7, 34.4",
        "347, 66, 46.2, 45.0",
        "397, 74, 51.6, 49.6",
        "491, 91, 62.5, 59.6",
        "587, 108, 73.5, 68.7",
        "787, 140, 94.9, 86.3"
    })
    void rowsOfEachMethod(int n, int d, double window, double pattern) {
        assertEquals(d, mean(n, d, RowCounts::bailey));
        assertEquals(window, mean(n, d, b -> RowCounts.slidingWindow(SlidingWindow.DEFAULT_SIZE, b)), ROWS_TOLERANCE);
        assertEquals(pattern, mean(n, d, RowCounts::patterns), ROWS_TOLERANCE);
    }

    @Test
    void keptTablesSaveTheirFourRows() {
        int[] b = Operands.random(251, 48, 0, new Random(1));
        assertEquals(
                RowCounts.slidingWindow(SlidingWindow.DEFAULT_SIZE, b).total() - 4,
                RowCounts.keptTables(b).total());
    }

    // Lee et al., Table 1.
    @ParameterizedTest
    @CsvSource({
        "251, 48, 191 156 126 101 83 66",
        "347, 66, 191 155 125 102 82 67",
        "397, 74, 186 152 124 101 82 67",
        "491, 91, 186 152 123 101 82 67",
        "587, 108, 184 151 123 101 82 67",
        "787, 140, 177 147 120 99 81 67"
    })
    void distancesBetweenNeighbouringOnes(int n, int d, String perThousand) {
        int[] counts = new int[n];
        Random random = new Random(n);
        for (int sample = 0; sample < SAMPLES; sample++) {
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                SparsePolynomial b = SparsePolynomial.of(Operands.random(n, d, 0, random), false, w);
                for (int term = 1; term < d; term++) {
                    counts[b.degree(term) - b.degree(term - 1)]++;
                }
            }
        }
        String[] published = perThousand.split(" ");
        for (int distance = 1; distance <= published.length; distance++) {
            double share = 1000.0 * counts[distance] / (SAMPLES * (d - 1));
            assertEquals(Integer.parseInt(published[distance - 1]), share, 4, "distance " + distance);
        }
    }

    private static double mean(int n, int d, Function<int[], RowCounts> method) {
        Random random = new Random(n);
        double sum = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            sum += method.apply(Operands.random(n, d, 0, random)).total();
        }
        return sum / SAMPLES;
    }
}
