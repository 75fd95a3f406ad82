package dev.ntrusves.internal.poly;

/** The arrays behind a {@link Workspace}. Between operations they wait, zeroed, in the pool of a {@link Ring}. */
final class Shelves {
    private static final byte[] ZERO_BYTES = new byte[4096];
    private static final int[] ZERO_INTS = new int[1000];
    private static final long[] ZERO_LONGS = new long[500];

    final Shelf<byte[]> bytes = new Shelf<>(new byte[0][], ZERO_BYTES);
    final Shelf<int[]> ints = new Shelf<>(new int[0][], ZERO_INTS);
    final Shelf<long[]> longs = new Shelf<>(new long[0][], ZERO_LONGS);
    final FftScratch fft = new FftScratch();

    void wipe() {
        bytes.wipe();
        ints.wipe();
        longs.wipe();
        fft.wipe();
    }
}
