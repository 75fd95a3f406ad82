package dev.ntrusves.internal.ct;

import java.util.Arrays;
import java.util.List;

/** Overwrites secrets that are no longer needed. Copies left by a moving garbage collector are out of reach. */
public final class Wipe {
    private static final double[] ZEROS = new double[500];

    private Wipe() {}

    /** Zeroes the array. */
    public static void wipe(byte[] secret) {
        Arrays.fill(secret, (byte) 0);
    }

    /** Zeroes the array. */
    public static void wipe(int[] secret) {
        Arrays.fill(secret, 0);
    }

    /** Zeroes the array. */
    public static void wipe(long[] secret) {
        Arrays.fill(secret, 0L);
    }

    /** Zeroes each array. It takes no iterator, since it must work when memory has run out. */
    public static void wipeAll(List<byte[]> secrets) {
        for (int i = 0; i < secrets.size(); i++) {
            wipe(secrets.get(i));
        }
    }

    /** Zeroes a range; for these lengths a copy is quicker than a compiled loop. */
    public static void wipe(double[] secret, int from, int to) {
        for (int i = from; i < to; i += ZEROS.length) {
            System.arraycopy(ZEROS, 0, secret, i, Math.min(ZEROS.length, to - i));
        }
    }
}
