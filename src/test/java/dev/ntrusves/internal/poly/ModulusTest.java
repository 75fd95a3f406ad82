package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.Plain;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulusTest {
    private static final int MAX_CENTRED = Integer.MAX_VALUE - (1 << 14) + 1;

    /** Barrett's estimate is worst at the ends of the range, so every residue is tried there and around zero. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 197, 293, 2027, 2048, 16384, 32749})
    void agreesWithFloorMod(int q) {
        Modulus modulus = new Modulus(q);
        int[] numbers = IntStream.concat(
                        IntStream.range(0, q).flatMap(i -> IntStream.of(i, -i, MAX_CENTRED - i, i - MAX_CENTRED)),
                        new Random(q).ints(1000, -MAX_CENTRED, MAX_CENTRED))
                .toArray();
        int[] reduced = numbers.clone();
        modulus.reduce(reduced);
        assertArrayEquals(Arrays.stream(numbers).map(x -> Math.floorMod(x, q)).toArray(), reduced);
        int[] centred = numbers.clone();
        modulus.centre(centred);
        assertArrayEquals(Arrays.stream(numbers).map(x -> Plain.centre(x, q)).toArray(), centred);
        for (int i = 0; i < q; i++) {
            assertEquals(Math.floorMod(Integer.MAX_VALUE - i, q), modulus.reduce(Integer.MAX_VALUE - i));
            assertEquals(Math.floorMod(Integer.MIN_VALUE + i, q), modulus.reduce(Integer.MIN_VALUE + i));
        }
    }
}
