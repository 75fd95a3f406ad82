package dev.ntrusves.internal.ct;

import java.util.concurrent.ConcurrentHashMap;

/** The scratch space for operations on polynomials of n coefficients. */
public final class WorkspacePool {
    private static final ConcurrentHashMap<Integer, WorkspacePool> POOLS = new ConcurrentHashMap<>();

    private final int n;
    private final Pool<Shelves> idle = new Pool<>();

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
        Shelves shelves = idle.take();
        return new Workspace(this, shelves != null ? shelves : new Shelves());
    }

    /** Takes back wiped shelves. */
    void takeBack(Shelves shelves) {
        idle.give(shelves);
    }
}
