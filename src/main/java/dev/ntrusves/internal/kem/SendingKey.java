package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;

/** A valid public key of a {@link KemScheme}. Safe to share between threads. */
public interface SendingKey {
    /** Returns a new copy of the raw key. */
    byte[] raw();

    /** Writes a fresh secret, which the caller wipes even after a failure, and returns its ciphertext. */
    byte[] encapsulate(RandomSource random, Shuffle shuffle, byte[] secret);
}
