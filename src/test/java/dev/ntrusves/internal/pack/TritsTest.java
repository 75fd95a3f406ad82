package dev.ntrusves.internal.pack;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TritsTest {
    /** Walks every value of the first byte and of the last, which holds {@code digits} trits. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aByteIsItsDigitsInBaseThree(int digits) {
        for (int value = 0; value < 256; value++) {
            check(value, 2, digits);
            check(242, value, digits);
        }
    }

    @Test
    void theQuotientsOfEveryByteAreExact() {
        for (int x = 0; x < 256; x++) {
            int[] out = {-1, -1, -1, -1, -1, -1, -1};
            Trits.quotients(x, out, 1);
            assertArrayEquals(new int[] {-1, x, x / 3, x / 9, x / 27, x / 81, -1}, out);
        }
    }

    private static void check(int first, int last, int digits) {
        byte[] packed = {-1, (byte) first, (byte) last, -1};
        int count = 5 + digits;
        int[] trits = new int[count + 1];
        trits[count] = 1; // neither read nor written
        boolean canonical = first < 243 && last < Math.pow(3, digits);
        assertEquals(canonical ? -1 : 0, Trits.unpack(packed, 1, trits, count));
        if (canonical) {
            int[] expected = new int[count + 1];
            Arrays.setAll(expected, i -> i == count ? 1 : (i < 5 ? first : last) / (int) Math.pow(3, i % 5) % 3);
            assertArrayEquals(expected, trits);
            byte[] again = {-1, -1, -1, -1};
            Trits.pack(trits, count, again, 1);
            assertArrayEquals(packed, again);
        }
    }
}
