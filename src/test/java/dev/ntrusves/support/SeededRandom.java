package dev.ntrusves.support;

import java.security.SecureRandom;
import java.util.Random;

/** An endless source that is the same in every run and on every JDK, whose java.util.Random is fully specified. */
@SuppressWarnings("serial")
public final class SeededRandom extends SecureRandom {
    private final Random stream;

    public SeededRandom(String seed) {
        stream = new Random(seed.hashCode());
    }

    @Override
    public void nextBytes(byte[] out) {
        stream.nextBytes(out);
    }

    public byte[] bytes(int length) {
        byte[] out = new byte[length];
        nextBytes(out);
        return out;
    }
}
