package dev.ntrusves.internal.hybrid;

import dev.ntrusves.internal.ct.Wipe;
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

/**
 * The secret of one message, and its way to the recipient. This makes any of our keys a KEM with implicit rejection: an
 * SVES key encrypts a random secret. Closing wipes the secret.
 */
final class KeyTransport implements AutoCloseable {
    private static final int MIN_SECRET_BYTES = 16;

    final byte[] secret;

    KeyTransport(NamedSet set) {
        secret = new byte[secretBytes(set)];
    }

    /** Refuses a user's set whose one block is too small to carry an AES key. */
    static void check(KeyImpl key) throws InvalidKeyException {
        NamedSet set = key.getParameterSet();
        if (secretBytes(set) < MIN_SECRET_BYTES) {
            throw new InvalidKeyException("NTRUwithAES-GCM needs a set that encrypts at least " + MIN_SECRET_BYTES
                    + " bytes, but " + set + " has room for " + set.maxMessageBytes());
        }
    }

    /** Draws the secret, and returns its encapsulation. */
    byte[] send(PublicKeyImpl key, @Nullable SecureRandom random) {
        try (RandomSource source = Randomness.expanded(random)) {
            if (key.material() instanceof KemPublicKey kem) {
                return kem.encapsulate(source, secret);
            }
            source.fill(secret);
            return ((SvesPublicKey) key.material()).encrypt(secret, source, Multiplier.CONSTANT_TIME);
        }
    }

    /** Recovers the secret, or draws a random one if the encapsulation is refused. Timing: hides which. */
    void receive(PrivateKeyImpl key, byte[] encapsulation, @Nullable SecureRandom random) {
        try (RandomSource source = Randomness.expanded(random)) {
            source.fill(secret);
        }
        try (Opened opened =
                new Opened(Math.max(secret.length, key.getParameterSet().maxMessageBytes()))) {
            if (key.material() instanceof KemPrivateKey kem) {
                kem.decapsulate(encapsulation, opened);
            } else {
                ((SvesPrivateKey) key.material()).decrypt(encapsulation, Multiplier.CONSTANT_TIME, opened);
            }
            opened.overwriteIfValid(secret);
        }
    }

    @Override
    public void close() {
        Wipe.wipe(secret);
    }

    private static int secretBytes(NamedSet set) {
        return set.kind() == Algorithm.NTRU
                ? KemParameters.SECRET_BYTES
                : Math.min(KemParameters.SECRET_BYTES, set.maxMessageBytes());
    }
}
