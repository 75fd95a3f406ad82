package dev.ntrusves.internal.ct;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lets a secret out, and what wipes it. */
class OpenedTest {
    private final byte[] secret = {1, 2, 3};

    @ParameterizedTest
    @CsvSource({"-1, 2, true", "0, 2, false", "-1, 1, false", "-1, 3, false"})
    void overwritesOnlyWithAValidResultOfTheSameLength(int valid, int length, boolean overwrites) {
        byte[] target = {8, 9};
        opened(length, valid).overwriteIfValid(target);
        assertArrayEquals(overwrites ? new byte[] {1, 2} : new byte[] {8, 9}, target);
    }

    @Test
    void aRefusedResultIsWithheldAndWipedOnClosing() {
        Opened opened = opened(2, 0);
        try (opened) {
            assertThrows(BadPaddingException.class, opened::reveal);
        }
        assertArrayEquals(new byte[3], opened.room());
    }

    private Opened opened(int length, int valid) {
        Opened opened = new Opened(secret.length);
        System.arraycopy(secret, 0, opened.room(), 0, secret.length);
        opened.conclude(length, valid);
        return opened;
    }
}
