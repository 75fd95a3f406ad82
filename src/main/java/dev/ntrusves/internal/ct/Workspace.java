package dev.ntrusves.internal.ct;

import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/**
 * The scratch space of one operation, borrowed from a {@link WorkspacePool}. Every array comes zeroed and is lent until
 * {@link #close}, which wipes them all.
 *
 * <p>Arrays are kept for the next operation, so ask only for lengths that the parameter set fixes, and outside loops.
 */
public final class Workspace implements AutoCloseable {
    /** The number of indices that {@link #sharedRows} takes. */
    static final int SHARED_GRIDS = 4;

    private final WorkspacePool pool;

    /** Null once closed, since another operation may then have them. */
    private @Nullable Shelves shelves;

    Workspace(WorkspacePool pool, Shelves shelves) {
        this.pool = pool;
        this.shelves = shelves;
    }

    /** Lends the zero polynomial. */
    public int[] polynomial() {
        return shelves().ints.lend(pool.n());
    }

    /** Lends zero bytes. */
    public byte[] bytes(int length) {
        return shelves().bytes.lend(length);
    }

    /** Lends zero ints. */
    public int[] ints(int length) {
        return shelves().ints.lend(length);
    }

    /** Lends zero longs. */
    public long[] longs(int length) {
        return shelves().longs.lend(length);
    }

    /** Returns the operation's one object of a JDK hash, which closing resets. */
    public MessageDigest digest(String algorithm) {
        return shelves().digest(algorithm);
    }

    /** Returns a copy for a key to keep. Closing wipes it too, unless {@link #keepCopies} is called first. */
    public int[] copyOut(int[] secret) {
        return shelves().ints.copyOut(secret);
    }

    /** As {@link #copyOut(int[])}. */
    public byte[] copyOut(byte[] secret) {
        return shelves().bytes.copyOut(secret);
    }

    /** Says that the copies made so far have reached an owner, who will wipe them. */
    public void keepCopies() {
        shelves().ints.keepCopies();
        shelves().bytes.keepCopies();
    }

    /** Lends at least so many rows of at least so many doubles. */
    public double[][] rows(int count, int length) {
        return shelves().lendGrid().rows(count, length);
    }

    /**
     * As {@link #rows}, but every call with one index gets the same memory, with whatever the last user left in it. An
     * operation may make dozens of products, and would otherwise have the rows of each to cache and to wipe.
     */
    public double[][] sharedRows(int index, int count, int length) {
        return shelves().grid(index).rows(count, length);
    }

    /** Returns at least so many longs, shared in the same way. */
    public long[] sharedLongs(int length) {
        return shelves().words(length);
    }

    private Shelves shelves() {
        if (shelves == null) {
            throw new IllegalStateException("The workspace has been closed");
        }
        return shelves;
    }

    @Override
    public void close() {
        Shelves used = shelves;
        if (used != null) {
            shelves = null;
            used.wipe();
            pool.takeBack(used);
        }
    }
}
