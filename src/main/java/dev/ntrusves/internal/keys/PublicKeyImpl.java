package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.scheme.PublicMaterial;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.Serial;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The JCA's view of a public key of any set. */
public final class PublicKeyImpl extends KeyImpl implements NtruPublicKey {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient PublicMaterial material;

    PublicKeyImpl(NamedSet set, PublicMaterial material) {
        super(set);
        this.material = material;
    }

    /** Returns the key as its scheme holds it. */
    public PublicMaterial material() {
        return material;
    }

    @Override
    public String getFormat() {
        return Keys.X509;
    }

    @Override
    public byte[] getEncoded() {
        return KeyEncoder.x509(this);
    }

    @Override
    public byte[] getRaw() {
        return material.raw();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PublicKeyImpl key
                && getParameterSet().equals(key.getParameterSet())
                && Arrays.equals(getRaw(), key.getRaw());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(getRaw());
    }

    @Override
    public String toString() {
        return getAlgorithm() + " public key, " + getParameterSet();
    }
}
