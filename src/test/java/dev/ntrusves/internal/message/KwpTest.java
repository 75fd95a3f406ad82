package dev.ntrusves.internal.message;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.support.SeededRandom;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The key wrap for Android, against the JDK's. */
class KwpTest {
    private final SecureRandom random = new SeededRandom("KWP");
    private final byte[] key = bytes(Aes.KEY_BYTES);

    /** From 43 semiblocks on, the count of steps needs a second byte. */
    @Test
    void itAgreesWithTheJdkAtEveryLength() throws GeneralSecurityException {
        for (int length = 1; length <= 360; length++) {
            byte[] plain = bytes(length);
            byte[] wrapped = jdk("KWP", Cipher.ENCRYPT_MODE, plain);
            assertArrayEquals(wrapped, Kwp.wrap(key, plain));
            assertArrayEquals(plain, Kwp.unwrap(key, wrapped));
            wrapped[random.nextInt(wrapped.length)] ^= 1;
            assertThrows(IllegalBlockSizeException.class, () -> Kwp.unwrap(key, wrapped));
        }
    }

    /** A wrong constant, lengths that do not fit one semiblock, and padding that is not zero (RFC 5649, section 3). */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a65959a7000000080101010101010101",
                "a65959a6000000000000000000000000",
                "a65959a6000000090101010101010101",
                "a65959a6800000080101010101010101",
                "a65959a6ffffffff0000000000000000",
                "a65959a6000000070101010101010180",
                "a65959a6000000010101000000000000"
            })
    void itRefusesAMalformedBlock(String block) throws GeneralSecurityException {
        byte[] wrapped = jdk("ECB", Cipher.ENCRYPT_MODE, HexFormat.of().parseHex(block));
        assertThrows(IllegalBlockSizeException.class, () -> Kwp.unwrap(key, wrapped));
    }

    private byte[] jdk(String mode, int direction, byte[] input) throws GeneralSecurityException {
        return Aes.start("AES/" + mode + "/NoPadding", direction, key, null).doFinal(input);
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}
