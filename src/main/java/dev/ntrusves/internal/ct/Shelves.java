package dev.ntrusves.internal.ct;

import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arrays behind a {@link Workspace}. Between operations they wait, zeroed, in the pool of a {@link WorkspacePool}.
 */
final class Shelves {
    private static final byte[] ZERO_BYTES = new byte[4096];
    private static final int[] ZERO_INTS = new int[1000];
    private static final long[] ZERO_LONGS = new long[500];

    final Shelf<byte[]> bytes = new Shelf<>(new byte[0][], ZERO_BYTES);
    final Shelf<int[]> ints = new Shelf<>(new int[0][], ZERO_INTS);
    final Shelf<long[]> longs = new Shelf<>(new long[0][], ZERO_LONGS);

    /** The shared grids, then those on loan, then free ones. */
    private Grid[] grids = {};

    private @Nullable MessageDigest digest;
    private int gridsLent;
    private long[] words = {};
    private int wordsUsed;

    Grid grid(int index) {
        while (index >= grids.length) {
            Grid[] more = Arrays.copyOf(grids, grids.length + 1);
            more[grids.length] = new Grid();
            grids = more;
        }
        return grids[index];
    }

    Grid lendGrid() {
        return grid(Workspace.SHARED_GRIDS + gridsLent++);
    }

    MessageDigest digest(String algorithm) {
        MessageDigest known = digest;
        if (known == null || !known.getAlgorithm().equals(algorithm)) {
            resetDigest();
            known = Digests.get(algorithm);
            digest = known;
        }
        return known;
    }

    /** After digest(), the JDK's objects still hold their last block and their result. */
    private void resetDigest() {
        if (digest != null) {
            digest.reset();
        }
    }

    long[] words(int length) {
        if (length > words.length) {
            Wipe.wipe(words);
            words = new long[length];
        }
        wordsUsed = Math.max(wordsUsed, length);
        return words;
    }

    void wipe() {
        bytes.wipe();
        ints.wipe();
        longs.wipe();
        for (Grid grid : grids) {
            grid.wipe();
        }
        gridsLent = 0;
        Arrays.fill(words, 0, wordsUsed, 0);
        wordsUsed = 0;
        resetDigest();
    }
}
