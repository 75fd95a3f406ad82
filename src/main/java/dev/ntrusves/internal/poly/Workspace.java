package dev.ntrusves.internal.poly;

import org.jspecify.annotations.Nullable;

/**
 * The scratch space of one operation, borrowed from a {@link Ring}. Every array comes zeroed and is lent until
 * {@link #close}, which wipes them all.
 *
 * <p>Arrays are kept for the next operation, so ask only for lengths that the parameter set fixes, and outside loops.
 */
public final class Workspace implements AutoCloseable {
    private final Ring ring;

    /** Null once closed, since another operation may then have them. */
    private @Nullable Shelves shelves;

    Workspace(Ring ring, Shelves shelves) {
        this.ring = ring;
        this.shelves = shelves;
    }

    /** Lends the zero polynomial. */
    public int[] polynomial() {
        return shelves().ints.lend(ring.n());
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

    FftScratch fft() {
        return shelves().fft;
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
            ring.takeBack(used);
        }
    }
}
