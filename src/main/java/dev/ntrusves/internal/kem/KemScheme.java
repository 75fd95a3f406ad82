package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;
import java.security.InvalidKeyException;

/** The keys of one KEM set: {@link Kem}, which is NTRU alone, or a {@link Composite}. Safe to share between threads. */
public interface KemScheme {
    /** Makes a key pair. The caller closes the source. */
    ReceivingKey generate(RandomSource random, Shuffle shuffle);

    /** Validates and copies a raw public key. */
    SendingKey readPublic(byte[] raw) throws InvalidKeyException;

    /** Validates and copies a raw private key. Timing: shows only whether, and why, the key is refused. */
    ReceivingKey readPrivate(byte[] raw) throws InvalidKeyException;
}
