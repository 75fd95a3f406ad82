package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Destructible;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.Serial;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** What the private keys of both algorithms have in common. */
public abstract sealed class PrivateKeyImpl extends KeyImpl implements NtruPrivateKey
        permits SvesPrivateKey, KemPrivateKey {
    @Serial
    private static final long serialVersionUID = 1L;

    private transient int hash;

    PrivateKeyImpl() {}

    /** Returns this key if it is one of SVES. */
    public SvesPrivateKey forSves() throws InvalidKeyException {
        throw notFor(Algorithm.NTRUSVES);
    }

    /** Returns this key if it is one of the KEM. */
    public KemPrivateKey forKem() throws InvalidKeyException {
        throw notFor(Algorithm.NTRU);
    }

    /**
     * Replaces the array by what {@link PublicKeyImpl#sendSecret} sent, unless the encapsulation is refused.
     * Timing: hides whether it is.
     */
    public abstract void receiveSecret(byte[] encapsulation, byte[] secret);

    @Override
    public abstract PublicKeyImpl getPublicKey();

    /** Returns the key as its scheme holds it, which has every secret. */
    abstract Destructible schemeKey();

    /** Writes the raw key into zeros, which the caller wipes even after a failure. */
    abstract void writeRaw(byte[] raw);

    /** Throws {@link IllegalStateException} if the key has been destroyed. */
    public final void checkAlive() {
        schemeKey().checkAlive();
    }

    /** Hands a new key out with its public half. */
    final KeyPair pair() {
        try {
            return new KeyPair(getPublicKey(), this);
        } catch (Throwable failure) {
            destroy();
            throw failure;
        }
    }

    @Override
    public final String getFormat() {
        return Keys.PKCS8;
    }

    @Override
    public final byte[] getRaw() {
        byte[] raw = new byte[getParameterSet().privateKeyBytes()];
        try {
            writeRaw(raw);
            return raw;
        } catch (Throwable failure) {
            Wipe.wipe(raw);
            throw failure;
        }
    }

    @Override
    public final byte[] getFingerprint() {
        return getPublicKey().getFingerprint();
    }

    @Override
    public final void destroy() {
        schemeKey().destroy();
    }

    @Override
    public final boolean isDestroyed() {
        return schemeKey().isDestroyed();
    }

    /** A destroyed key equals only itself. Timing: hides where two keys of one set differ. */
    @Override
    public final boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof PrivateKeyImpl key) || !getParameterSet().equals(key.getParameterSet())) {
            return false;
        }
        byte[] ours = new byte[getParameterSet().privateKeyBytes()];
        byte[] theirs = new byte[ours.length];
        try {
            return writeUnlessDestroyed(ours)
                    && key.writeUnlessDestroyed(theirs)
                    && MessageDigest.isEqual(ours, theirs);
        } finally {
            Wipe.wipe(ours);
            Wipe.wipe(theirs);
        }
    }

    /** Hashes the public half, which gives nothing away, and remembers it so that a map finds a destroyed key. */
    @Override
    public final int hashCode() {
        synchronized (schemeKey()) { // as destroy is
            if (hash == 0 && !isDestroyed()) {
                hash = getPublicKey().hashCode();
            }
            return hash;
        }
    }

    @Override
    public final String toString() {
        return getAlgorithm() + " private key, " + getParameterSet() + (isDestroyed() ? ", destroyed" : "");
    }

    private boolean writeUnlessDestroyed(byte[] raw) {
        synchronized (schemeKey()) {
            if (isDestroyed()) {
                return false;
            }
            writeRaw(raw);
            return true;
        }
    }
}
