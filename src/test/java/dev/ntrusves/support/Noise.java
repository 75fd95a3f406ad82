package dev.ntrusves.support;

import java.util.Random;

/** Data without a pattern, which is the same whenever its length is. */
public final class Noise {
    private Noise() {}

    public static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }
}
