package dev.ntrusves.internal.hybrid;

import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/** Bouncy Castle's key wrap for the KEM: the encapsulation, then AES-KWP (RFC 5649) under the shared secret. */
public final class KeyWrap {
    private static final String KWP = "AES/KWP/NoPadding";
    private static final int SEMIBLOCK = 8;

    private KeyWrap() {}

    /** Returns the most that wrapping under a public key, or unwrapping under a private one, makes of this input. */
    public static int outputBytes(KeyImpl key, int inputBytes) {
        int overhead = key.getParameterSet().ciphertextBytes() + SEMIBLOCK;
        long padded = (inputBytes + SEMIBLOCK - 1L) / SEMIBLOCK * SEMIBLOCK;
        return key instanceof PublicKeyImpl
                ? (int) Math.min(Integer.MAX_VALUE, padded + overhead)
                : Math.max(0, inputBytes - overhead);
    }

    /** Wraps the encoding of a key, which is not empty. */
    public static byte[] wrap(PublicKeyImpl key, byte[] encoding, @Nullable SecureRandom random)
            throws GeneralSecurityException {
        try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
            byte[] encapsulation = transport.send(key, random);
            byte[] wrapped =
                    Aes.start(KWP, Cipher.ENCRYPT_MODE, transport.secret, null).doFinal(encoding);
            byte[] out = Arrays.copyOf(encapsulation, encapsulation.length + wrapped.length);
            System.arraycopy(wrapped, 0, out, encapsulation.length, wrapped.length);
            return out;
        }
    }

    /** Returns the encoding of a wrapped key. Damage to either part ends at KWP's integrity check. */
    public static byte[] unwrap(PrivateKeyImpl key, byte[] wrapped, @Nullable SecureRandom random)
            throws GeneralSecurityException {
        int split = key.getParameterSet().ciphertextBytes();
        if (wrapped.length < split + 2 * SEMIBLOCK || (wrapped.length - split) % SEMIBLOCK != 0) {
            throw new IllegalBlockSizeException("No wrapped key has " + wrapped.length + " bytes");
        }
        try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
            transport.receive(key, Arrays.copyOf(wrapped, split), random);
            return Aes.start(KWP, Cipher.DECRYPT_MODE, transport.secret, null)
                    .doFinal(wrapped, split, wrapped.length - split);
        }
    }
}
