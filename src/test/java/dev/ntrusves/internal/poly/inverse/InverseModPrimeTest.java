package dev.ntrusves.internal.poly.inverse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.Plain;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InverseModPrimeTest {
    /** The binary sets; then q of order 1, 2 and 3 modulo n, and the largest numbers that a set may have. */
    @ParameterizedTest(name = "n = {0}, q = {1}")
    @CsvSource({
        "251, 197",
        "251, 293",
        "347, 269",
        "347, 541",
        "397, 307",
        "397, 659",
        "491, 367",
        "491, 967",
        "587, 439",
        "587, 1229",
        "787, 587",
        "787, 2027",
        "251, 4519",
        "251, 4517",
        "7, 32713",
        "1499, 32749"
    })
    void invertsUnitsAndNothingElse(int n, int q) {
        InverseModPrime inverter = new InverseModPrime(n, q);
        int[] a = new Random(q).ints(n, -q / 2, q / 2 + 1).toArray();
        int[] inverse = new int[n];
        assertEquals(-1, invert(inverter, a, inverse));
        assertArrayEquals(Plain.ternary(n, new int[] {0}, 1), Plain.multiply(a, inverse, q));
        assertArrayEquals(Arrays.stream(inverse).map(x -> Plain.centre(x, q)).toArray(), inverse);

        a[0] = Plain.centre(a[0] - Arrays.stream(a).sum(), q); // now X - 1 divides it
        assertEquals(0, invert(inverter, a, inverse));
        Arrays.fill(a, q / 2);
        assertEquals(0, invert(inverter, a, inverse));
    }

    /** As 3 has the order 4 modulo 5, this ring is GF(3) x GF(81), which has 2 * 80 units. */
    @Test
    void findsEveryUnitOfASmallRing() {
        InverseModPrime inverter = new InverseModPrime(5, 3);
        int units = 0;
        for (int number = 0; number < 243; number++) {
            int[] a = new int[5];
            for (int i = 0, rest = number; i < a.length; i++, rest /= 3) {
                a[i] = rest % 3 - 1;
            }
            units -= invert(inverter, a, new int[5]);
        }
        assertEquals(160, units);
    }

    /** Here a times the would-be inverse is 1 + X + ... + X^6, which starts as 1 does. */
    @Test
    void comparesEveryCoefficientWithOne() {
        assertEquals(0, invert(new InverseModPrime(7, 3), new int[] {1, 1, 1, 1, 1, 1, 1}, new int[7]));
    }

    private static int invert(InverseModPrime inverter, int[] a, int[] out) {
        try (Workspace w = WorkspacePool.of(a.length).borrow()) {
            return inverter.invert(a, out, w);
        }
    }
}
