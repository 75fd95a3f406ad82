package dev.ntrusves.internal.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.SeededRandom;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpongeTest {
    private final SeededRandom random = new SeededRandom("sponge");

    @Test
    void shakeOfNothingIsNistsExample() {
        assertEquals(
                "7f9c2ba4e88f827d616045507605853ed73b8093f6efbc88eb1a6eacfa66ef26",
                HexFormat.of().formatHex(squeeze(new Shake128(new byte[0]), 32)));
    }

    @Test
    void shakeAgreesWithBouncyCastleHoweverTheOutputIsCut() {
        for (int length = 0; length <= 340; length++) {
            byte[] input = random.bytes(length);
            SHAKEDigest peer = new SHAKEDigest(128);
            peer.update(input, 0, length);
            Shake128 ours = new Shake128(input);
            for (int piece : new int[] {length, 0, 1, 200}) {
                byte[] expected = new byte[piece];
                peer.doOutput(expected, 0, piece);
                assertArrayEquals(expected, squeeze(ours, piece), "input of " + length);
            }
        }
    }

    @Test
    void aClosedShakeHasForgottenItsInput() {
        Shake128 first = new Shake128(new byte[] {1});
        Shake128 second = new Shake128(new byte[] {2});
        assertFalse(Arrays.equals(squeeze(first, 8), squeeze(second, 8)));
        first.close();
        second.close();
        assertArrayEquals(squeeze(first, 400), squeeze(second, 400));
    }

    @Test
    void sha3AgreesWithTheJdk() throws Exception {
        for (int length = 0; length <= 280; length++) {
            byte[] input = random.bytes(length);
            byte[] digest = new byte[32];
            try (Workspace w = WorkspacePool.of(251).borrow()) {
                Sha3.digest(message(input, w), digest, w);
            }
            assertArrayEquals(MessageDigest.getInstance("SHA3-256").digest(input), digest, "input of " + length);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "135, 136", "204, 731", "271, 272", "272, 962", "550, 2433"})
    void sha3DigestsTheMessageThatTheMaskPicks(int shorterLength, int longerLength) throws Exception {
        byte[] shorter = random.bytes(shorterLength);
        byte[] longer = random.bytes(longerLength);
        for (int mask : new int[] {0, -1}) {
            byte[] digest = new byte[32];
            try (Workspace w = WorkspacePool.of(251).borrow()) {
                Sha3.digestEither(mask, message(shorter, w), message(longer, w), digest, w);
            }
            assertArrayEquals(MessageDigest.getInstance("SHA3-256").digest(mask == 0 ? longer : shorter), digest);
        }
    }

    private static byte[] message(byte[] input, Workspace w) {
        byte[] message = Sha3.message(input.length, w);
        System.arraycopy(input, 0, message, 0, input.length);
        return message;
    }

    private static byte[] squeeze(Shake128 stream, int length) {
        byte[] out = new byte[length];
        stream.squeeze(out);
        return out;
    }
}
