package dev.ntrusves.internal.scheme;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lets a secret out, and what wipes it. */
class ReleaseTest {
    private final byte[] secret = {1, 2, 3};

    private final PrivateMaterial key = new PrivateMaterial() {
        @Override
        public int rawBytes() {
            return 0;
        }

        @Override
        public void writeRaw(byte[] out) {}

        @Override
        public PublicMaterial publicMaterial() {
            return () -> new byte[0];
        }

        @Override
        protected void wipe() {}
    };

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
            assertThrows(IllegalStateException.class, opened::bytes);
        }
        assertArrayEquals(new byte[3], opened.room());
    }

    @Test
    void aDestroyedKeyPrecomputesNothing() {
        Precomputed<byte[]> form = new Precomputed<>(key) {
            @Override
            protected byte[] compute(Workspace w) {
                return secret;
            }
        };
        key.destroy();
        try (Workspace w = Ring.of(11).borrow()) {
            assertThrows(IllegalStateException.class, () -> form.get(w));
        }
        assertNull(form.ifMade());
    }

    private Opened opened(int length, int valid) {
        Opened opened = new Opened(secret.length);
        System.arraycopy(secret, 0, opened.room(), 0, secret.length);
        opened.conclude(length, valid);
        return opened;
    }
}
