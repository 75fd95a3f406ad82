package dev.ntrusves.internal.scheme;

import dev.ntrusves.internal.ct.Wipe;
import java.lang.invoke.VarHandle;

/**
 * A valid private key as its scheme holds it, with whatever has been precomputed. Safe to share between threads.
 *
 * <p>Operations take no lock, so {@link #destroy} may wipe the key under one. Each therefore passes its result through
 * {@link #release}, which withholds it if that can have happened. What a subclass computes later it keeps in a
 * {@link Precomputed}, which adds nothing to a key once it is wiped.
 */
public abstract class PrivateMaterial {
    private volatile boolean destroyed;

    /** Returns a new copy of the raw key, in its one written form. */
    public abstract byte[] raw();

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

    /** Returns bytes computed from this key, or wipes them and throws if the key was destroyed in the meantime. */
    protected final byte[] release(byte[] result) {
        try {
            checkAlive();
            return result;
        } catch (IllegalStateException e) {
            Wipe.wipe(result);
            throw e;
        }
    }
}
