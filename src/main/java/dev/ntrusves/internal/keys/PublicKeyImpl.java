package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Digests;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.Serial;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the public keys of both algorithms have in common. */
public abstract sealed class PublicKeyImpl extends KeyImpl implements NtruPublicKey
        permits SvesPublicKey, KemPublicKey {
    @Serial
    private static final long serialVersionUID = 1L;

    PublicKeyImpl() {}

    /** Returns this key if it is one of SVES. */
    public SvesPublicKey forSves() throws InvalidKeyException {
        throw notFor(Algorithm.NTRUSVES);
    }

    /** Returns this key if it is one of the KEM. */
    public KemPublicKey forKem() throws InvalidKeyException {
        throw notFor(Algorithm.NTRU);
    }

    /** Fills the array with a fresh secret, and returns what the private key recovers it from. */
    public abstract byte[] sendSecret(byte[] secret, RandomSource random);

    @Override
    public final String getFormat() {
        return Keys.X509;
    }

    @Override
    public final byte[] getFingerprint() {
        return Digests.get("SHA-256").digest(getEncoded());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof PublicKeyImpl key
                && getParameterSet().equals(key.getParameterSet())
                && Arrays.equals(getRaw(), key.getRaw());
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(getRaw());
    }

    @Override
    public final String toString() {
        return getAlgorithm() + " public key, " + getParameterSet();
    }
}
