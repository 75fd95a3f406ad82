package dev.ntrusves.internal.ct;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class Mod3Test {
    @Test
    void dividesEveryNumberInRange() {
        for (int x = 0; x < 65536; x++) {
            assertEquals(x / 3, Mod3.quotient(x));
            assertEquals(x % 3, Mod3.reduce(x));
        }
        for (int x = -32766; x <= 32767; x++) {
            assertEquals(Math.floorMod(x, 3), Mod3.reduceSigned(x));
        }
    }

    @Test
    void twoStandsForMinusOne() {
        assertEquals(0, Mod3.centre(0));
        assertEquals(1, Mod3.centre(1));
        assertEquals(-1, Mod3.centre(2));
    }
}
