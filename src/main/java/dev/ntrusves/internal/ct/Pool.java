package dev.ntrusves.internal.ct;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Idle objects that are costly to make and hold no secret.
 *
 * <p>A pool rather than a thread-local, because virtual threads come and go, and because a thread that outlives an
 * application should not keep its classes loaded.
 *
 * @param <T> what is pooled
 */
public final class Pool<T> {
    private static final int SLOTS =
            Integer.highestOneBit(4 * Runtime.getRuntime().availableProcessors());
    private static final int PROBES = 4;

    /** Slots lie two cache lines apart, so that threads do not slow each other. */
    private static final int SPACING = 32;

    private final AtomicReferenceArray<T> idle = new AtomicReferenceArray<>((SLOTS + 1) * SPACING);

    /** Returns an idle object for the calling thread alone, or null if it finds none. */
    public @Nullable T take() {
        for (int probe = 0; probe < PROBES; probe++) {
            T found = idle.getAndSet(slot(probe), null);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Takes an object back, or drops it if this thread's slots are full. */
    public void give(T object) {
        for (int probe = 0; probe < PROBES; probe++) {
            if (idle.compareAndSet(slot(probe), null, object)) {
                return;
            }
        }
    }

    @SuppressWarnings("deprecation") // threadId() needs Java 19
    private static int slot(int probe) {
        return ((((int) Thread.currentThread().getId() + probe) & (SLOTS - 1)) + 1) * SPACING;
    }
}
