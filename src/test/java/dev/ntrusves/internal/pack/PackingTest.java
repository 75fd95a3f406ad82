package dev.ntrusves.internal.pack;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.Plain;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
    private static final int[] COUNTS = {0, 1, 2, 3, 4, 5, 7, 8, 9, 12, 13, 31, 64, 65, 70, 75, 251, 508};
    private static final int OFFSET = 3;

    private final Random random = new Random(1);

    @ParameterizedTest(name = "top first: {0}")
    @ValueSource(booleans = {true, false})
    void writesTheLowBitsAndTouchesNothingElse(boolean topFirst) {
        for (int bits = 1; bits <= 16; bits++) {
            for (int count : COUNTS) {
                int[] values = random.ints(count + 4).toArray();
                byte[] packed = Plain.pack(Arrays.copyOf(values, count), bits, topFirst);
                assertEquals(packed.length, Packing.length(count, bits));
                byte[] actual = new byte[OFFSET + packed.length + 9];
                random.nextBytes(actual);
                byte[] expected = actual.clone();
                System.arraycopy(packed, 0, expected, OFFSET, packed.length);
                if (topFirst) {
                    Packing.packMsb(values, count, bits, actual, OFFSET);
                } else {
                    Packing.packLsb(values, count, bits, actual, OFFSET);
                }
                assertArrayEquals(expected, actual, count + " of " + bits + " bits");
            }
        }
    }

    @ParameterizedTest(name = "top first: {0}")
    @ValueSource(booleans = {true, false})
    void readsUpToTheEndOfTheArray(boolean topFirst) {
        for (int bits = 1; bits <= 31; bits++) {
            for (int count : COUNTS) {
                for (int slack : new int[] {0, 9}) {
                    byte[] in = new byte[OFFSET + (count * bits + 7) / 8 + slack];
                    random.nextBytes(in);
                    int[] actual = new int[count];
                    if (topFirst) {
                        Packing.unpackMsb(in, OFFSET, bits, actual, count);
                    } else {
                        Packing.unpackLsb(in, OFFSET, bits, actual, count);
                    }
                    int[] expected = Plain.unpack(Arrays.copyOfRange(in, OFFSET, in.length), count, bits, topFirst);
                    assertArrayEquals(expected, actual, count + " of " + bits + " bits");
                }
            }
        }
    }
}
