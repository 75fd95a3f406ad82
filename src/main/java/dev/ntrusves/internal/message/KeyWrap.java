package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.pack.Bytes;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/** Bouncy Castle's key wrap for the KEM: the encapsulation, then AES-KWP (RFC 5649) under the shared secret. */
public final class KeyWrap {
    private static final String KWP = "AES/KWP/NoPadding";
    private static final int SEMIBLOCK = Kwp.SEMIBLOCK;

    private KeyWrap() {}

    /** Returns the length of a wrapped key whose encoding has this length. */
    public static int wrappedBytes(NtruSet set, int encodingBytes) {
        long padded = (encodingBytes + SEMIBLOCK - 1L) / SEMIBLOCK * SEMIBLOCK;
        return (int) Math.min(Integer.MAX_VALUE, set.ciphertextBytes() + SEMIBLOCK + padded);
    }

    /** Returns the most that a wrapped key of this length holds. */
    public static int unwrappedBytes(NtruSet set, int wrappedBytes) {
        return Math.max(0, wrappedBytes - set.ciphertextBytes() - SEMIBLOCK);
    }

    /** Wraps the encoding of a key, which is not empty. */
    public static byte[] wrap(PublicKeyImpl key, byte[] encoding, @Nullable SecureRandom random)
            throws GeneralSecurityException {
        try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
            byte[] encapsulation = transport.send(key, random);
            byte[] wrapped = Platform.ANDROID
                    ? Kwp.wrap(transport.secret, encoding)
                    : Aes.start(KWP, Cipher.ENCRYPT_MODE, transport.secret, null)
                            .doFinal(encoding);
            return Bytes.join(encapsulation, wrapped);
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
            if (Platform.ANDROID) {
                return Kwp.unwrap(transport.secret, Arrays.copyOfRange(wrapped, split, wrapped.length));
            }
            return Aes.start(KWP, Cipher.DECRYPT_MODE, transport.secret, null)
                    .doFinal(wrapped, split, wrapped.length - split);
        }
    }
}
