package dev.ntrusves;

import dev.ntrusves.internal.ct.Wipe;
import javax.security.auth.Destroyable;

/** A new shared secret, and the bytes from which the holder of the private key recovers it. */
public final class Encapsulation implements Destroyable {
    private final byte[] ciphertext;
    private final byte[] secret;
    private boolean destroyed;

    Encapsulation(byte[] ciphertext, byte[] secret) {
        this.ciphertext = ciphertext;
        this.secret = secret;
    }

    /** {@return a copy of the bytes to send} */
    public byte[] ciphertext() {
        return ciphertext.clone();
    }

    /**
     * Gives the secret to keep.
     *
     * @return a copy of its 32 bytes
     * @throws IllegalStateException after {@link #destroy}
     */
    public synchronized byte[] secret() {
        if (destroyed) {
            throw new IllegalStateException("The secret has been destroyed");
        }
        return secret.clone();
    }

    /** Wipes this object's copy of the secret. */
    @Override
    public synchronized void destroy() {
        destroyed = true;
        Wipe.wipe(secret);
    }

    /** {@return whether {@link #destroy} has been called} */
    @Override
    public synchronized boolean isDestroyed() {
        return destroyed;
    }
}
