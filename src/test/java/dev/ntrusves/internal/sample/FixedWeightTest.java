package dev.ntrusves.internal.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.support.SeededRandom;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedWeightTest {
    @ParameterizedTest
    @CsvSource({"676, 127, 127", "677, 226, 225", "250, 48, 0", "1499, 500, 499", "1228, 255, 255", "7, 3, 4"})
    void followsItsDefinitionAndHasTheWeightForAnyBytes(int count, int plus, int minus) {
        byte[] ones = new byte[1 + 2 * count];
        Arrays.fill(ones, (byte) -1);
        for (byte[] random :
                Arrays.asList(new SeededRandom("n" + count).bytes(ones.length), ones, new byte[ones.length])) {
            int[] a = new int[count + 1];
            FixedWeight.sample(random, 1, plus, minus, a, count);
            assertEquals(plus, Arrays.stream(a).filter(c -> c == 1).count());
            assertEquals(minus, Arrays.stream(a).filter(c -> c == -1).count());
            assertArrayEquals(Arrays.copyOf(byDefinition(random, plus, minus, count), count + 1), a);
        }
    }

    /** There are 7! / (2! 1! 4!) = 105 outcomes. With 104 degrees of freedom, chi-squared passes 160 once in 2,800. */
    @Test
    void everyArrangementIsEquallyLikely() {
        SeededRandom random = new SeededRandom("uniform");
        Map<String, Integer> seen = new HashMap<>();
        int each = 200;
        for (int i = 0; i < 105 * each; i++) {
            int[] a = new int[7];
            FixedWeight.sample(random.bytes(14), 0, 2, 1, a, 7);
            seen.merge(Arrays.toString(a), 1, Integer::sum);
        }
        assertEquals(105, seen.size());
        double chiSquared = seen.values().stream()
                .mapToDouble(k -> Math.pow(k - each, 2) / each)
                .sum();
        assertTrue(chiSquared < 160, "chi-squared is " + chiSquared);
    }

    private static int[] byDefinition(byte[] random, int plus, int minus, int count) {
        int[] a = new int[count];
        int[] left = {minus, 0, plus};
        BigInteger fraction = BigInteger.ZERO;
        for (int i = 0; i < count; i++) {
            if (i % 4 == 0) {
                fraction = new BigInteger(1, Arrays.copyOfRange(random, 1 + 2 * i, 9 + 2 * i)).shiftRight(1);
            }
            BigInteger[] parts =
                    fraction.multiply(BigInteger.valueOf(count - i)).divideAndRemainder(BigInteger.TWO.pow(63));
            int choice = parts[0].intValueExact();
            fraction = parts[1];
            a[i] = choice < left[2] ? 1 : choice < left[2] + left[0] ? -1 : 0;
            left[a[i] + 1]--;
        }
        return a;
    }
}
