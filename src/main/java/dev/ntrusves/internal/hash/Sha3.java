package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * SHA3-256 (FIPS 202) of a message that is built in place, in a {@link Workspace}. Unlike the JDK's digest it leaves
 * nothing behind, and it can hash one of two messages without showing which.
 *
 * <p>Timing: depends on lengths alone.
 */
public final class Sha3 {
    private static final int DIGEST_BYTES = 32;
    private static final int RATE = 136;
    private static final int SUFFIX = 0x06;
    private static final VarHandle LANE = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Sha3() {}

    /** Lends an array in which the caller is to write a message of this length. Its padding is already there. */
    public static byte[] message(int length, Workspace w) {
        byte[] padded = w.bytes((length / RATE + 1) * RATE);
        padded[length] = SUFFIX;
        padded[padded.length - 1] |= (byte) 0x80;
        return padded;
    }

    /** Writes the 32 bytes of the digest of a {@link #message}. */
    public static void digest(byte[] message, byte[] digest, Workspace w) {
        long[] state = w.longs(Keccak.LANES);
        absorb(state, message, 0, message.length, w);
        squeeze(state, digest);
    }

    /**
     * Digests {@code mask ? shorter : longer} for the price of the longer {@link #message}, which it overwrites.
     * The sponge always runs to the end, and the mask picks the state at which the digest is read.
     */
    public static void digestEither(int mask, byte[] shorter, byte[] longer, byte[] digest, Workspace w) {
        for (int i = 0; i < shorter.length; i += Long.BYTES) {
            long lane = (long) LANE.get(longer, i);
            LANE.set(longer, i, lane ^ (mask & (lane ^ (long) LANE.get(shorter, i))));
        }
        long[] state = w.longs(Keccak.LANES);
        absorb(state, longer, 0, shorter.length, w);
        byte[] early = w.bytes(DIGEST_BYTES);
        squeeze(state, early);
        absorb(state, longer, shorter.length, longer.length, w);
        squeeze(state, digest);
        Masks.overwriteIf(mask, digest, early);
    }

    private static void absorb(long[] state, byte[] padded, int from, int to, Workspace w) {
        long[] scratch = w.longs(Keccak.LANES);
        for (int block = from; block < to; block += RATE) {
            for (int i = 0; i < RATE / Long.BYTES; i++) {
                state[i] ^= (long) LANE.get(padded, block + Long.BYTES * i);
            }
            Keccak.permute(state, scratch);
        }
    }

    private static void squeeze(long[] state, byte[] digest) {
        for (int i = 0; i < DIGEST_BYTES / Long.BYTES; i++) {
            LANE.set(digest, Long.BYTES * i, state[i]);
        }
    }
}
