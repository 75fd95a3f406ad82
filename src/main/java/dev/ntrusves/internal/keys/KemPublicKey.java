package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.kem.SendingKey;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import java.io.Serial;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** A public key of the algorithm NTRU. */
public final class KemPublicKey extends PublicKeyImpl {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient KemSet set;
    final transient SendingKey key;

    KemPublicKey(KemSet set, SendingKey key) {
        this.set = set;
        this.key = key;
    }

    /**
     * Writes a fresh secret, which the caller wipes even after a failure, and returns its encapsulation. A caller's
     * source sees exactly the requests of the reference code, so that known answers can be checked.
     */
    public byte[] encapsulate(@Nullable SecureRandom random, byte[] secret) {
        if (random != null) {
            return key.encapsulate(Randomness.direct(random), Shuffle.SORTING, secret);
        }
        try (RandomSource source = Randomness.expanded(null)) {
            return sendSecret(secret, source);
        }
    }

    @Override
    public byte[] sendSecret(byte[] secret, RandomSource random) {
        return key.encapsulate(random, Shuffle.SELECTION, secret);
    }

    @Override
    public KemPublicKey forKem() {
        return this;
    }

    @Override
    public KemSet getParameterSet() {
        return set;
    }

    @Override
    public byte[] getRaw() {
        return key.raw();
    }

    @Override
    public byte[] getEncoded() {
        return KeyCodecs.x509(this);
    }
}
