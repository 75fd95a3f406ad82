package dev.ntrusves.internal.ct;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MasksTest {
    private static final int[] EDGES = {
        Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -65536, -256, -2, -1, 0, 1, 2, 255, 1 << 30, Integer.MAX_VALUE
    };

    private static int mask(boolean condition) {
        return condition ? -1 : 0;
    }

    @Test
    void masksAgreeWithTheOperators() {
        for (int a : EDGES) {
            assertEquals(mask(a == 0), Masks.zero(a));
            assertEquals(mask(a != 0), Masks.nonZero(a));
            for (int b : EDGES) {
                assertEquals(mask(a == b), Masks.equal(a, b));
                assertEquals(a, Masks.select(-1, a, b));
                assertEquals(b, Masks.select(0, a, b));
                if ((long) a - b == a - b) {
                    assertEquals(mask(a < b), Masks.less(a, b));
                }
            }
        }
    }

    @Test
    void arraysDifferInAnyOneBit() {
        byte[] a = {0, -1, 5, 127, -128};
        assertEquals(-1, Masks.equal(a, a.clone()));
        for (int bit = 0; bit < 8 * a.length; bit++) {
            byte[] b = a.clone();
            b[bit / 8] ^= (byte) (1 << bit % 8);
            assertEquals(0, Masks.equal(a, b));
        }
    }

    @Test
    void overwritesOnlyUnderTheMask() {
        byte[] target = {1, -2, 3};
        byte[] source = {-128, 0, 127};
        Masks.overwriteIf(0, target, source);
        assertArrayEquals(new byte[] {1, -2, 3}, target);
        Masks.overwriteIf(-1, target, source);
        assertArrayEquals(source, target);
    }
}
