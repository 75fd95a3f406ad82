package dev.ntrusves.internal.poly;

/**
 * The scratch space of one operation, borrowed from a {@link Ring}. Every array comes zeroed and is lent until
 * {@link #close}, which wipes them all.
 *
 * <p>Arrays are kept for the next operation, so ask only for lengths that the parameter set fixes, and outside loops.
 */
public final class Workspace implements AutoCloseable {
    private static final byte[] ZERO_BYTES = new byte[4096];
    private static final int[] ZERO_INTS = new int[1000];
    private static final long[] ZERO_LONGS = new long[500];

    private final Ring ring;
    private final Shelf<byte[]> bytes = new Shelf<>(new byte[0][], ZERO_BYTES);
    private final Shelf<int[]> ints = new Shelf<>(new int[0][], ZERO_INTS);
    private final Shelf<long[]> longs = new Shelf<>(new long[0][], ZERO_LONGS);
    private final FftScratch fft = new FftScratch();

    Workspace(Ring ring) {
        this.ring = ring;
    }

    /** Lends the zero polynomial. */
    public int[] polynomial() {
        return ints.lend(ring.n());
    }

    /** Lends zero bytes. */
    public byte[] bytes(int length) {
        return bytes.lend(length);
    }

    /** Lends zero ints. */
    public int[] ints(int length) {
        return ints.lend(length);
    }

    /** Lends zero longs. */
    public long[] longs(int length) {
        return longs.lend(length);
    }

    FftScratch fft() {
        return fft;
    }

    @Override
    public void close() {
        bytes.wipe();
        ints.wipe();
        longs.wipe();
        fft.wipe();
        ring.takeBack(this);
    }
}
