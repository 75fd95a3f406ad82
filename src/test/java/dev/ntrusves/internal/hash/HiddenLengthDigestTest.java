package dev.ntrusves.internal.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.support.SeededRandom;
import java.security.MessageDigest;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenLengthDigestTest {
    private static final int MAX_TAIL = 68;

    /** A head of 258 bytes is the longest that SVES has; the others end at and around powers of two. */
    @ParameterizedTest
    @ValueSource(strings = {"SHA-1", "SHA-256", "SHA-512", "SHA3-256", "SHA3-512"})
    void agreesWithTheJdkAtEveryLength(String algorithm) throws Exception {
        MessageDigest jdk = MessageDigest.getInstance(algorithm);
        SeededRandom random = new SeededRandom(algorithm);
        for (int maxHead : new int[] {0, 7, 8, 51, 52, 64, 258}) {
            for (int length = 0; length <= maxHead; length++) {
                byte[] head = Arrays.copyOf(random.bytes(length), maxHead);
                byte[] tail = random.bytes(MAX_TAIL);
                try (Workspace w = WorkspacePool.of(11).borrow()) {
                    var digest = new HiddenLengthDigest(algorithm, head, length, MAX_TAIL, w);
                    for (int tailLength : new int[] {MAX_TAIL, 4, (3 * length) % MAX_TAIL}) {
                        byte[] expected = new byte[3 + jdk.getDigestLength()];
                        jdk.update(head, 0, length);
                        jdk.update(tail, 0, tailLength);
                        jdk.digest(expected, 3, jdk.getDigestLength());
                        byte[] actual = new byte[expected.length];
                        digest.digest(tail, tailLength, actual, 3);
                        assertArrayEquals(expected, actual, length + " of " + maxHead + ", then " + tailLength);
                    }
                }
            }
        }
    }
}
