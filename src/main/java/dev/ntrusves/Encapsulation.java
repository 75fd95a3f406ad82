package dev.ntrusves;

import dev.ntrusves.internal.ct.Wipe;
import javax.security.auth.Destroyable;

/**
 * The result of {@link Ntru#encapsulate}: a new shared secret, which the sender keeps, and a ciphertext, from which the
 * recipient recovers the same secret with the private key.
 */
public final class Encapsulation implements Destroyable {
    private final byte[] ciphertext;
    private final byte[] secret;
    private boolean destroyed;

    Encapsulation(byte[] ciphertext, byte[] secret) {
        this.ciphertext = ciphertext;
        this.secret = secret;
    }

    /** {@return a copy of the ciphertext, which you send to the recipient} */
    public byte[] ciphertext() {
        return ciphertext.clone();
    }

    /**
     * Returns the shared secret, for use as a symmetric key or to derive one. Never send it: the recipient gets the
     * same bytes by passing the {@link #ciphertext} to {@link Ntru#decapsulate}.
     *
     * @return a copy of the 32-byte secret, which the caller should wipe after use
     * @throws IllegalStateException if {@link #destroy} has been called
     */
    public synchronized byte[] secret() {
        if (destroyed) {
            throw new IllegalStateException("The secret has been destroyed");
        }
        return secret.clone();
    }

    /** Overwrites this object's secret with zeros. Copies that {@link #secret} has returned are not affected. */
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
