package dev.ntrusves.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ntrusves.internal.age.AgeFilesTarget;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** No single-bit change, truncation or extension of a ciphertext opens. With {@code -Dexhaustive}, each is tried. */
class NoSecondCiphertextTest {
    /** Otherwise the ends and a sample. The step is odd, so that it meets every bit of a byte. */
    private static final int STEP = Boolean.getBoolean("exhaustive") ? 1 : 997;

    private static final int LONGEST_EXTENSION = 64;

    @ParameterizedTest
    @FieldSource("dev.ntrusves.support.EverySet#SETS")
    void inAnySet(ParameterSet set) throws Exception {
        for (Ciphertext.Kind kind : Ciphertext.Kind.of(EverySet.pair(set.name()).getPublic())) {
            Ciphertext valid = Ciphertext.of(kind, set.name());
            assertArrayEquals(valid.content(), valid.open());
            for (byte[] changed : changes(valid.bytes())) {
                valid.assertRefuses(changed, Multiplication.CONSTANT_TIME);
            }
        }
    }

    @Test
    void inAnEncryptedFile() throws Exception {
        FuzzTarget files = new AgeFilesTarget();
        for (byte[] file : files.seeds()) {
            // Armor may differ in its white space. The target itself checks that it then holds the same file.
            boolean armored = file[0] == '-';
            for (byte[] changed : changes(file)) {
                assertFalse(files.accepts(changed) && !armored);
            }
        }
    }

    private static List<byte[]> changes(byte[] valid) {
        List<byte[]> changes = new ArrayList<>();
        int bits = Byte.SIZE * valid.length;
        for (int bit = 0; bit < bits; bit++) {
            // The end has the spare bits, and a coefficient whose change can make another valid ciphertext in HRSS.
            if (bit % STEP == 0 || bit >= bits - 3 * Byte.SIZE) {
                changes.add(Jca.flip(valid, bit));
            }
        }
        for (int length = valid.length - 1; length >= 0; length -= STEP) {
            changes.add(Arrays.copyOf(valid, length));
            changes.add(Arrays.copyOfRange(valid, valid.length - length, valid.length));
        }
        for (int extra = 1; extra <= LONGEST_EXTENSION; extra += STEP) {
            changes.add(Arrays.copyOf(valid, valid.length + extra));
        }
        for (int last = 255; last > 0; last -= STEP) {
            byte[] longer = Arrays.copyOf(valid, valid.length + 1);
            longer[valid.length] = (byte) last;
            changes.add(longer);
        }
        return changes;
    }
}
