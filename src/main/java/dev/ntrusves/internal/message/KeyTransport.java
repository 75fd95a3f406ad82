package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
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

    KeyTransport(NtruSet set) {
        secret = new byte[secretBytes(set)];
    }

    /** Refuses a user's set whose one block is too small to carry an AES key. */
    static void check(KeyImpl key) throws InvalidKeyException {
        NtruSet set = key.getParameterSet();
        if (secretBytes(set) < MIN_SECRET_BYTES) {
            throw new InvalidKeyException("NTRUwithAES-GCM needs a set that encrypts at least " + MIN_SECRET_BYTES
                    + " bytes, but " + set + " has room for " + set.maxMessageBytes());
        }
    }

    /** Draws the secret, and returns its encapsulation. */
    byte[] send(PublicKeyImpl key, @Nullable SecureRandom random) {
        try (RandomSource source = Randomness.expanded(random)) {
            return key.sendSecret(secret, source);
        }
    }

    /** Recovers the secret, or draws a random one if the encapsulation is refused. Timing: hides which. */
    void receive(PrivateKeyImpl key, byte[] encapsulation, @Nullable SecureRandom random) {
        try (RandomSource source = Randomness.expanded(random)) {
            source.fill(secret);
        }
        key.receiveSecret(encapsulation, secret);
    }

    @Override
    public void close() {
        Wipe.wipe(secret);
    }

    private static int secretBytes(NtruSet set) {
        return set.kind() == Algorithm.NTRU
                ? KemParameters.SECRET_BYTES
                : Math.min(KemParameters.SECRET_BYTES, set.maxMessageBytes());
    }
}
