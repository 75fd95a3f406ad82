package dev.ntrusves.spec;

import java.security.spec.EncodedKeySpec;
import java.util.Arrays;
import javax.security.auth.Destroyable;

/**
 * A raw key, which is the bare key without an X.509 or PKCS#8 structure around it. The bytes do not say which parameter
 * set they belong to, so pass this spec to the KeyFactory that is named after the set, such as {@code
 * KeyFactory.getInstance("ees677ep1")}.
 */
public final class RawKeySpec extends EncodedKeySpec implements Destroyable {
    // Kept here because the copy that EncodedKeySpec keeps cannot be wiped.
    private final byte[] raw;
    private volatile boolean destroyed;

    /**
     * Makes a spec that holds a copy of a raw key.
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
     * Returns the raw key.
     *
     * @return a copy of its bytes
     * @throws IllegalStateException if {@link #destroy} has been called
     */
    @Override
    public byte[] getEncoded() {
        if (destroyed) {
            throw new IllegalStateException("The key spec has been destroyed");
        }
        return raw.clone();
    }

    /** Overwrites this spec's copy of the key with zeros. */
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
