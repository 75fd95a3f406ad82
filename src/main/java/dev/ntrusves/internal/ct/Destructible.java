package dev.ntrusves.internal.ct;

import java.lang.invoke.VarHandle;

/**
 * A secret that threads share and that any of them may destroy: the base of each scheme's private key.
 *
 * <p>Operations take no lock, so {@link #destroy} may wipe the key under one. Each therefore ends with
 * {@link #checkAlive}, which withholds its result if that can have happened.
 */
public abstract class Destructible {
    private volatile boolean destroyed;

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
