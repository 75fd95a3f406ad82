package dev.ntrusves.internal.scheme;

import dev.ntrusves.internal.poly.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Something that a key computes on first use, once, and then keeps. Keys extend this class rather than pass a lambda,
 * since the first lambda of a JVM costs more than a key pair.
 *
 * @param <T> what is kept; safe to share between threads
 */
public abstract class Precomputed<T> {
    private final @Nullable PrivateMaterial owner;
    private volatile @Nullable T value;

    /** For a public key. */
    protected Precomputed() {
        this.owner = null;
    }

    /** For a private key, which then gains nothing once it is destroyed. */
    protected Precomputed(PrivateMaterial owner) {
        this.owner = owner;
    }

    /** Makes the value, which must not lie in the scratch space. */
    protected abstract T compute(Workspace w);

    /** Returns the value, and makes it if this is its first use. */
    public final T get(Workspace w) {
        T known = value;
        return known != null ? known : computeOnce(w);
    }

    private T computeOnce(Workspace w) {
        synchronized (owner == null ? this : owner) {
            if (owner != null) {
                owner.checkAlive();
            }
            T known = value;
            if (known == null) {
                known = compute(w);
                w.keepCopies();
                value = known;
            }
            return known;
        }
    }

    /** Returns the value if it has been made, so that it can be wiped. */
    public final @Nullable T ifMade() {
        return value;
    }
}
