package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.internal.ct.Wipe;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * PBKDF2 (RFC 8018, section 5.2) over any of the JDK's HMACs. The JDK's own has no SHA-3, and on JDK 17 no SHA-512/224
 * or SHA-512/256 either.
 */
final class Pbkdf2 {
    private Pbkdf2() {}

    static byte[] derive(String hmac, char[] password, byte[] salt, int iterations, int keyBytes)
            throws GeneralSecurityException {
        Mac mac = keyed(hmac, password);
        byte[] key = new byte[keyBytes];
        byte[] link = new byte[mac.getMacLength()];
        for (int offset = 0; offset < keyBytes; offset += link.length) {
            int block = offset / link.length + 1;
            int count = Math.min(link.length, keyBytes - offset);
            mac.update(salt);
            mac.update(ByteBuffer.allocate(Integer.BYTES).putInt(block).array());
            for (int round = 0; round < iterations; round++) {
                if (round > 0) {
                    mac.update(link);
                }
                mac.doFinal(link, 0);
                for (int i = 0; i < count; i++) {
                    key[offset + i] ^= link[i];
                }
            }
        }
        Wipe.wipe(link);
        return key;
    }

    @SuppressWarnings("ByteBufferBackingArray") // the encoder allocates the buffer
    private static Mac keyed(String hmac, char[] password) throws GeneralSecurityException {
        Mac mac = Mac.getInstance(hmac);
        ByteBuffer utf8 = UTF_8.encode(CharBuffer.wrap(password));
        // SecretKeySpec refuses an empty key. HMAC pads its key with zeros, so one zero stands for it.
        byte[] secret = Arrays.copyOf(utf8.array(), Math.max(1, utf8.limit()));
        try {
            mac.init(new SecretKeySpec(secret, hmac));
            return mac;
        } finally {
            Wipe.wipe(utf8.array());
            Wipe.wipe(secret);
        }
    }
}
