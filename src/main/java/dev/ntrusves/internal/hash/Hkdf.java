package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Wipe;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;

/**
 * HKDF-SHA-256 (RFC 5869) with an empty salt. It is built on the digest, because a {@code Mac} and its key object would
 * keep copies of the secret that we cannot wipe.
 *
 * <p>Timing: depends on lengths alone.
 */
public final class Hkdf {
    private static final int HASH_BYTES = 32;
    private static final int BLOCK_BYTES = 64;
    private static final int INNER_PAD = 0x36;
    private static final int OUTER_PAD = 0x5c;

    private Hkdf() {}

    /** Returns {@code length} bytes, at most 255 * 32, for the caller to wipe. */
    public static byte[] derive(byte[] secret, byte[] info, int length) {
        if (length > 255 * HASH_BYTES) {
            throw new IllegalArgumentException("HKDF-SHA-256 gives at most 8160 bytes, not " + length);
        }
        MessageDigest sha = sha256();
        byte[] salt = {};
        startHash(sha, salt, INNER_PAD);
        sha.update(secret);
        byte[] key = finishHmac(sha, salt);

        byte[] out = new byte[length];
        for (int done = 0; done < length; done += HASH_BYTES) {
            startHash(sha, key, INNER_PAD);
            if (done > 0) {
                sha.update(out, done - HASH_BYTES, HASH_BYTES);
            }
            sha.update(info);
            sha.update((byte) (done / HASH_BYTES + 1));
            byte[] block = finishHmac(sha, key);
            System.arraycopy(block, 0, out, done, Math.min(HASH_BYTES, length - done));
            Wipe.wipe(block);
        }
        Wipe.wipe(key);
        sha.reset(); // digest() leaves its last block and result in the object
        return out;
    }

    private static void startHash(MessageDigest sha, byte[] key, int pad) {
        byte[] block = new byte[BLOCK_BYTES];
        System.arraycopy(key, 0, block, 0, key.length);
        for (int i = 0; i < BLOCK_BYTES; i++) {
            block[i] ^= (byte) pad;
        }
        sha.update(block);
        Wipe.wipe(block);
    }

    private static byte[] finishHmac(MessageDigest sha, byte[] key) {
        byte[] inner = sha.digest();
        startHash(sha, key, OUTER_PAD);
        byte[] outer = sha.digest(inner);
        Wipe.wipe(inner);
        return outer;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException("No installed provider offers SHA-256", e);
        }
    }
}
