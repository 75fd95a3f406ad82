package dev.ntrusves.spec;

import java.security.spec.EncodedKeySpec;
import java.util.Arrays;
import javax.security.auth.Destroyable;

/** A key without ASN.1. It does not say which set it is for, so give it to the KeyFactory that has the set's name. */
public final class RawKeySpec extends EncodedKeySpec implements Destroyable {
    // Kept here because the copy that EncodedKeySpec keeps cannot be wiped.
    private final byte[] raw;
    private volatile boolean destroyed;

    /**
     * Copies a raw key.
     *
     * @param raw the bytes of a public or a private key
     */
    public RawKeySpec(byte[] raw) {
        super(new byte[0]);
        this.raw = raw.clone();
    }

    /** {@return the name of the format, {@code RAW}} */
    @Override
    public String getFormat() {
        return "RAW";
    }

    /**
     * Gives the raw key.
     *
     * @return a copy of its bytes
     * @throws IllegalStateException after {@link #destroy}
     */
    @Override
    public byte[] getEncoded() {
        if (destroyed) {
            throw new IllegalStateException("The key spec has been destroyed");
        }
        return raw.clone();
    }

    /** Wipes this copy of the key. */
    @Override
    public void destroy() {
        destroyed = true;
        Arrays.fill(raw, (byte) 0);
    }

    /** {@return whether {@link #destroy} has been called} */
    @Override
    public boolean isDestroyed() {
        return destroyed;
    }
}
