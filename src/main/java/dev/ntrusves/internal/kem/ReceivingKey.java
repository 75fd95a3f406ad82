package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Destructible;
import dev.ntrusves.internal.ct.Opened;

/** A valid private key of a {@link KemScheme}. */
public abstract class ReceivingKey extends Destructible {
    ReceivingKey() {}

    /** Returns the public key. */
    public abstract SendingKey publicKey();

    /** Writes the raw key into an array that the caller wipes even after a failure. */
    public abstract void writeRaw(byte[] out);

    /**
     * Recovers the secret from a ciphertext whose length the caller has checked. Timing: hides the key, the secret and
     * the verdict.
     */
    public abstract void decapsulate(byte[] ciphertext, Opened opened);
}
