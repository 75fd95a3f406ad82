package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Workspace;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;

/**
 * A string Z from which the IGF or the MGF draws: H(Z || 0) || H(Z || 1) || ..., with counters of four bytes. That is
 * MGF1 of PKCS #1. A seed lives in the scratch space of one operation.
 */
public abstract class Seed {
    public static final int COUNTER_BYTES = 4;

    final MessageDigest hash;
    /** The end of Z, or all of it, and then room for the counter. */
    final byte[] bytes;

    private final int length;

    private Seed(MessageDigest hash, byte[] bytes, int length) {
        this.hash = hash;
        this.bytes = bytes;
        this.length = length;
    }

    /** Returns Z = the first {@code length} bytes, a public number. The array has room for a counter after them. */
    public static Seed of(MessageDigest hash, byte[] bytes, int length) {
        return new Seed(hash, bytes, length) {
            @Override
            void digest(int count, byte[] out, int offset) {
                try {
                    hash.update(bytes, 0, count);
                    hash.digest(out, offset, out.length - offset);
                } catch (DigestException e) {
                    throw new ProviderException(e);
                }
            }
        };
    }

    /** Returns Z = a head of secret length, then {@code tail} less the room for a counter at its end. */
    public static Seed ofHiddenLength(MessageDigest hash, HiddenLengthDigest head, byte[] tail) {
        return new Seed(hash, tail, tail.length - COUNTER_BYTES) {
            @Override
            void digest(int count, byte[] out, int offset) {
                head.digest(bytes, count, out, offset);
            }
        };
    }

    /** Hashes the string that ends with the first {@code count} of {@link #bytes}. */
    abstract void digest(int count, byte[] out, int offset);

    /** Returns the length of one block. */
    public final int blockBytes() {
        return hash.getDigestLength();
    }

    /** Returns the seed H(Z). */
    public final Seed hashed(Workspace w) {
        byte[] digest = w.bytes(blockBytes() + COUNTER_BYTES);
        digest(length, digest, 0);
        return of(hash, digest, blockBytes());
    }

    /** Returns the fewest whole blocks that make {@code wanted} bytes. */
    public final byte[] stream(int wanted, Workspace w) {
        int size = blockBytes();
        int blocks = (wanted + size - 1) / size;
        byte[] out = w.bytes(blocks * size);
        for (int counter = 0; counter < blocks; counter++) {
            for (int i = 0; i < COUNTER_BYTES; i++) {
                bytes[length + i] = (byte) (counter >>> (24 - 8 * i));
            }
            digest(length + COUNTER_BYTES, out, counter * size);
        }
        return out;
    }
}
