package dev.ntrusves.internal.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.support.SeededRandom;
import java.util.HexFormat;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HkdfTest {
    @Test
    void givesTestCase3OfRfc5869() {
        byte[] secret = HexFormat.of().parseHex("0b".repeat(22));
        assertEquals(
                "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8",
                HexFormat.of().formatHex(Hkdf.derive(secret, new byte[0], 42)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 31, 32, 33, 44, 64, 65, 8160})
    void agreesWithBouncyCastle(int length) {
        SeededRandom random = new SeededRandom("hkdf" + length);
        byte[] secret = random.bytes(length % 100);
        byte[] info = random.bytes(1900);
        HKDFBytesGenerator peer = new HKDFBytesGenerator(new SHA256Digest());
        peer.init(new HKDFParameters(secret, null, info));
        byte[] expected = new byte[length];
        peer.generateBytes(expected, 0, length);
        assertArrayEquals(expected, Hkdf.derive(secret, info, length));
    }

    @Test
    void refusesToLetItsCounterWrap() {
        assertThrows(IllegalArgumentException.class, () -> Hkdf.derive(new byte[32], new byte[0], 8161));
    }
}
