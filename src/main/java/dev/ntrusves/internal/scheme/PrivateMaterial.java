package dev.ntrusves.internal.scheme;

import java.lang.invoke.VarHandle;

/**
 * A valid private key as its scheme holds it, with whatever has been precomputed. Safe to share between threads.
 *
 * <p>Operations take no lock, so {@link #destroy} may wipe the key under one. Each therefore ends with
 * {@link #checkAlive}, which withholds its result if that can have happened.
 * What a subclass computes later it keeps in a
 * {@link Precomputed}, which adds nothing to a key once it is wiped.
 */
public abstract class PrivateMaterial {
    private volatile boolean destroyed;

    /** Returns the length of the raw key. */
    public abstract int rawBytes();

    /** Writes the raw key, in its one written form, into zeros. The caller wipes them, also if this fails. */
    public abstract void writeRaw(byte[] out);

    /** Returns the public half. */
    public abstract PublicMaterial publicMaterial();

    /** Zeroes every secret that this key holds. */
    protected abstract void wipe();

    /** Wipes the key. From here on its operations, those under way included, throw {@link IllegalStateException}. */
    public final synchronized void destroy() {
        destroyed = true;
        VarHandle.storeStoreFence(); // whoever sees a wiped word also sees the flag
        wipe();
    }

    /** Tells whether {@link #destroy} has been called. */
    public final boolean isDestroyed() {
        return destroyed;
    }

    /** Throws {@link IllegalStateException} if the key has been destroyed. */
    public final void checkAlive() {
        VarHandle.acquireFence(); // earlier reads of the key stay before the read of the flag
        if (destroyed) {
            throw new IllegalStateException("The private key has been destroyed");
        }
    }
}
