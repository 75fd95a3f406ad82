package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sves.EncryptionKey;
import dev.ntrusves.spec.Multiplication;
import java.io.Serial;
import java.security.SecureRandom;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/** A public key of the algorithm NTRUSVES. */
public final class SvesPublicKey extends PublicKeyImpl {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient SvesSet set;
    final transient EncryptionKey key;

    SvesPublicKey(SvesSet set, EncryptionKey key) {
        this.set = set;
        this.key = key;
    }

    /** Encrypts one block. A caller's source is asked for each b, so that known answers can be checked. */
    public byte[] encrypt(byte[] message, @Nullable SecureRandom random, Multiplication multiplication)
            throws IllegalBlockSizeException {
        set.checkMessageLength(message.length);
        try (RandomSource source = random == null ? Randomness.expanded(null) : Randomness.direct(random)) {
            return set.sves().encrypt(key, message, source, multiplication);
        }
    }

    @Override
    public byte[] sendSecret(byte[] secret, RandomSource random) {
        random.fill(secret);
        return set.sves().encrypt(key, secret, random, Multiplication.CONSTANT_TIME);
    }

    @Override
    public SvesPublicKey forSves() {
        return this;
    }

    @Override
    public SvesSet getParameterSet() {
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
