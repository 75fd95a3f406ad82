package dev.ntrusves.internal.ct;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The scratch space for operations on polynomials of n coefficients.
 *
 * <p>A pool rather than a thread-local, because virtual threads come and go, and because a thread that outlives an
 * application should not keep its classes loaded.
 */
public final class WorkspacePool {
    private static final ConcurrentHashMap<Integer, WorkspacePool> POOLS = new ConcurrentHashMap<>();
    private static final int SLOTS =
            Integer.highestOneBit(4 * Runtime.getRuntime().availableProcessors());
    private static final int PROBES = 4;
    /** Slots lie two cache lines apart, so that threads do not slow each other. */
    private static final int SPACING = 32;

    private final int n;
    private final AtomicReferenceArray<Shelves> idle = new AtomicReferenceArray<>((SLOTS + 1) * SPACING);

    private WorkspacePool(int n) {
        this.n = n;
    }

    /** Returns the one pool of this degree. */
    public static WorkspacePool of(int n) {
        WorkspacePool pool = POOLS.get(n);
        if (pool != null) {
            return pool;
        }
        WorkspacePool made = new WorkspacePool(n);
        WorkspacePool winner = POOLS.putIfAbsent(n, made);
        return winner == null ? made : winner;
    }

    /** Returns the number of coefficients. */
    int n() {
        return n;
    }

    /** Lends scratch space to the calling thread, until it is closed. */
    public Workspace borrow() {
        for (int probe = 0; probe < PROBES; probe++) {
            Shelves shelves = idle.getAndSet(slot(probe), null);
            if (shelves != null) {
                return new Workspace(this, shelves);
            }
        }
        return new Workspace(this, new Shelves());
    }

    /** Takes back wiped shelves, or drops them if this thread's slots are full. */
    void takeBack(Shelves shelves) {
        for (int probe = 0; probe < PROBES; probe++) {
            if (idle.compareAndSet(slot(probe), null, shelves)) {
                return;
            }
        }
    }

    @SuppressWarnings("deprecation") // threadId() needs Java 19
    private static int slot(int probe) {
        return ((((int) Thread.currentThread().getId() + probe) & (SLOTS - 1)) + 1) * SPACING;
    }
}
