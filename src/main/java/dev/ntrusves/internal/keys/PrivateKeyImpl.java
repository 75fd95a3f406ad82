package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.scheme.PrivateMaterial;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.Serial;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** The JCA's view of a private key of any set. Every secret is in the material, which alone needs wiping. */
public final class PrivateKeyImpl extends KeyImpl implements NtruPrivateKey {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient PrivateMaterial material;
    private transient int hash;

    PrivateKeyImpl(NamedSet set, PrivateMaterial material) {
        super(set);
        this.material = material;
    }

    /** Returns the key as its scheme holds it. */
    public PrivateMaterial material() {
        return material;
    }

    @Override
    public String getFormat() {
        return Keys.PKCS8;
    }

    @Override
    public byte[] getEncoded() {
        material.checkAlive();
        return KeyEncoder.pkcs8(this);
    }

    @Override
    public byte[] getRaw() {
        byte[] raw = new byte[material.rawBytes()];
        try {
            material.writeRaw(raw);
            return raw;
        } catch (Throwable failure) {
            Wipe.wipe(raw);
            throw failure;
        }
    }

    @Override
    public PublicKeyImpl getPublicKey() {
        material.checkAlive();
        return new PublicKeyImpl(getParameterSet(), material.publicMaterial());
    }

    @Override
    public void destroy() {
        material.destroy();
    }

    @Override
    public boolean isDestroyed() {
        return material.isDestroyed();
    }

    /** A destroyed key equals only itself. Timing: hides where two keys of one set differ. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (this == other) {
            return true;
        }
        if (!(other instanceof PrivateKeyImpl key) || !getParameterSet().equals(key.getParameterSet())) {
            return false;
        }
        byte[] ours = new byte[material.rawBytes()];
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
    public int hashCode() {
        synchronized (material) { // as destroy is
            if (hash == 0 && !isDestroyed()) {
                hash = getPublicKey().hashCode();
            }
            return hash;
        }
    }

    @Override
    public String toString() {
        return getAlgorithm() + " private key, " + getParameterSet() + (isDestroyed() ? ", destroyed" : "");
    }

    private boolean writeUnlessDestroyed(byte[] raw) {
        synchronized (material) {
            if (isDestroyed()) {
                return false;
            }
            material.writeRaw(raw);
            return true;
        }
    }
}
