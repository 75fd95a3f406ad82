package dev.ntrusves.internal.pack;

import java.util.Arrays;

/** Byte strings. Whoever joins a secret wipes the result. */
public final class Bytes {
    private Bytes() {}

    /** Returns first || second. */
    public static byte[] join(byte[] first, byte[] second) {
        byte[] joined = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, joined, first.length, second.length);
        return joined;
    }
}
