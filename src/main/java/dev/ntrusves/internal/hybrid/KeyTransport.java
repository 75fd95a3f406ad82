package dev.ntrusves.internal.hybrid;

import dev.ntrusves.internal.kem.Encapsulated;
import dev.ntrusves.internal.kem.KemPrivateKey;
import dev.ntrusves.internal.kem.KemPublicKey;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.NamedSet;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.sves.Multiplier;
import dev.ntrusves.internal.sves.SvesPrivateKey;
import dev.ntrusves.internal.sves.SvesPublicKey;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Makes any of our keys a KEM with implicit rejection. An SVES key encrypts a random secret. */
final class KeyTransport {
    private static final int MIN_SECRET_BYTES = 16;

    private KeyTransport() {}

    /** Refuses a user's set whose one block is too small to carry an AES key. */
    static void check(KeyImpl key) throws InvalidKeyException {
        NamedSet set = key.getParameterSet();
        if (secretBytes(set) < MIN_SECRET_BYTES) {
            throw new InvalidKeyException("NTRUwithAES-GCM needs a set that encrypts at least " + MIN_SECRET_BYTES
                    + " bytes, but " + set + " has room for " + set.maxMessageBytes());
        }
    }

    static Encapsulated send(PublicKeyImpl key, @Nullable SecureRandom random) {
        try (RandomSource source = Randomness.expanded(random)) {
            if (key.material() instanceof KemPublicKey kem) {
                return kem.encapsulate(source);
            }
            byte[] secret = new byte[secretBytes(key.getParameterSet())];
            source.fill(secret);
            byte[] ciphertext = ((SvesPublicKey) key.material()).encrypt(secret, source, Multiplier.CONSTANT_TIME);
            return new Encapsulated(ciphertext, secret);
        }
    }

    /** Returns the secret, or a random one if the encapsulation is refused. Timing: hides which. */
    static byte[] receive(PrivateKeyImpl key, byte[] encapsulation, @Nullable SecureRandom random) {
        byte[] secret = new byte[secretBytes(key.getParameterSet())];
        try (RandomSource source = Randomness.expanded(random)) {
            source.fill(secret);
        }
        try (Opened opened = key.material() instanceof KemPrivateKey kem
                ? kem.decapsulate(encapsulation)
                : ((SvesPrivateKey) key.material()).decrypt(encapsulation, Multiplier.CONSTANT_TIME)) {
            opened.overwriteIfValid(secret);
            return secret;
        }
    }

    private static int secretBytes(NamedSet set) {
        return set.kind() == Algorithm.NTRU
                ? KemParameters.SECRET_BYTES
                : Math.min(KemParameters.SECRET_BYTES, set.maxMessageBytes());
    }
}
