package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.kem.KemPrivateKey;
import dev.ntrusves.internal.kem.KemPublicKey;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.sves.Multiplier;
import dev.ntrusves.internal.sves.SvesPrivateKey;
import dev.ntrusves.internal.sves.SvesPublicKey;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/**
 * The four operations on one block, with their length checks and exceptions, for the SPIs and the direct API alike.
 * Callers have checked the key's algorithm.
 */
public final class Operations {
    private Operations() {}

    /** Encrypts with SVES. */
    public static byte[] encrypt(
            PublicKeyImpl key, byte[] message, @Nullable SecureRandom random, Multiplier multiplier)
            throws IllegalBlockSizeException {
        if (message.length > key.getParameterSet().maxMessageBytes()) {
            throw tooLong(key.getParameterSet());
        }
        try (RandomSource source = source(random)) {
            return ((SvesPublicKey) key.material()).encrypt(message, source, multiplier);
        }
    }

    /** Decrypts with SVES. */
    public static byte[] decrypt(PrivateKeyImpl key, byte[] ciphertext, Multiplier multiplier)
            throws IllegalBlockSizeException, BadPaddingException {
        checkLength(key.getParameterSet(), ciphertext.length);
        try (Opened opened = new Opened(key.getParameterSet().maxMessageBytes())) {
            ((SvesPrivateKey) key.material()).decrypt(ciphertext, multiplier, opened);
            return reveal(opened);
        }
    }

    /** Writes a fresh secret, which the caller wipes even after a failure, and returns its encapsulation. */
    public static byte[] encapsulate(PublicKeyImpl key, @Nullable SecureRandom random, byte[] secret) {
        try (RandomSource source = source(random)) {
            return ((KemPublicKey) key.material()).encapsulate(source, secret);
        }
    }

    /** Recovers a secret. Only the 2017 set reports damage; the others return an unrelated secret. */
    public static byte[] decapsulate(PrivateKeyImpl key, byte[] encapsulation)
            throws IllegalBlockSizeException, BadPaddingException {
        checkLength(key.getParameterSet(), encapsulation.length);
        try (Opened opened = new Opened(KemParameters.SECRET_BYTES)) {
            ((KemPrivateKey) key.material()).decapsulate(encapsulation, opened);
            return reveal(opened);
        }
    }

    /** Returns the refusal of a message that does not fit one SVES block. */
    public static IllegalBlockSizeException tooLong(NamedSet set) {
        return new IllegalBlockSizeException("NTRUSVES with " + set + " encrypts at most " + set.maxMessageBytes()
                + " bytes; NTRUwithAES-GCM takes longer messages under the same key");
    }

    /** Refuses a ciphertext or an encapsulation of the wrong length, which is public. */
    public static void checkLength(NamedSet set, long length) throws IllegalBlockSizeException {
        if (length != set.ciphertextBytes()) {
            throw new IllegalBlockSizeException(
                    "A ciphertext of " + set + " has " + set.ciphertextBytes() + " bytes, got " + length);
        }
    }

    /** A caller's source sees exactly the requests of the reference code, so that known answers can be checked. */
    private static RandomSource source(@Nullable SecureRandom random) {
        return random == null ? Randomness.expanded(null) : Randomness.direct(random);
    }

    /** Timing: shows the verdict, and nothing of which check failed. Every bad ciphertext ends on one line. */
    private static byte[] reveal(Opened opened) throws BadPaddingException {
        if (!opened.isValid()) {
            throw new BadPaddingException("Decryption failed");
        }
        return opened.bytes();
    }
}
