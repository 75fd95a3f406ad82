package dev.ntrusves.internal.poly.sparse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The listing of terms and of patterns against their plain forms. */
class PatternFindingTest {
    @ParameterizedTest
    @CsvSource({"11, 0, 0", "64, 64, 0", "65, 0, 65", "128, 33, 17", "251, 48, 0", "743, 247, 248", "1499, 11, 79"})
    void termsAndListsAreThoseOfThePlainForms(int n, int plus, int minus) {
        Random random = new Random(n);
        for (int sample = 0; sample < 50; sample++) {
            int[] b = Operands.random(n, plus, minus, random);
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                SparsePolynomial terms = SparsePolynomial.of(b, minus > 0, w);
                assertEquals(plus, terms.plus());
                assertEquals(
                        plainDegrees(b),
                        IntStream.range(0, terms.weight())
                                .mapToObj(terms::degree)
                                .toList());
                assertLists(plainLists(terms), PatternLists.find(terms, w));
            }
        }
    }

    private static void assertLists(Map<Integer, Set<Integer>> expected, PatternLists lists) {
        for (int length = 0; length <= PatternLists.MAX_LENGTH; length++) {
            Set<Integer> list = new HashSet<>();
            IntStream.iterate(lists.first(length), term -> term != PatternLists.END, lists::next)
                    .forEach(list::add);
            assertEquals(expected.getOrDefault(length, Set.of()), list);
            boolean recurs = length > 0 && list.size() > 1;
            assertEquals(recurs, (lists.recurring() >>> length & 1) == 1);
            assertEquals(!recurs && !list.isEmpty(), (lists.others() >>> length & 1) == 1);
        }
    }

    private static List<Integer> plainDegrees(int[] b) {
        List<Integer> degrees = new ArrayList<>();
        for (int sign : new int[] {1, -1}) {
            IntStream.range(0, b.length).filter(i -> b[i] == sign).forEach(degrees::add);
        }
        return degrees;
    }

    private static Map<Integer, Set<Integer>> plainLists(SparsePolynomial b) {
        Map<Integer, Set<Integer>> lists = new HashMap<>();
        for (int[] range : new int[][] {{0, b.plus()}, {b.plus(), b.weight()}}) {
            for (int term = range[1] - 1; term > range[0]; term -= 2) {
                int distance = b.degree(term) - b.degree(term - 1);
                lists.computeIfAbsent(distance > PatternLists.MAX_LENGTH ? 0 : distance, length -> new HashSet<>())
                        .add(term);
            }
        }
        return lists;
    }
}
