package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Digests;
import dev.ntrusves.internal.ct.Wipe;
import java.security.DigestException;
import java.security.MessageDigest;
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

    private final MessageDigest sha = Digests.get("SHA-256");
    private final byte[] key = new byte[BLOCK_BYTES];
    private final byte[] paddedKey = new byte[BLOCK_BYTES];
    private final byte[] mac = new byte[HASH_BYTES];

    private Hkdf() {}

    /** Returns {@code length} bytes, at most 255 * 32, for the caller to wipe. */
    public static byte[] derive(byte[] secret, byte[] info, int length) {
        if (length > 255 * HASH_BYTES) {
            throw new IllegalArgumentException("HKDF-SHA-256 gives at most 8160 bytes, not " + length);
        }
        Hkdf hkdf = new Hkdf();
        byte[] out = new byte[length];
        try {
            hkdf.extract(secret);
            hkdf.expand(info, out);
            return out;
        } catch (Throwable failure) {
            Wipe.wipe(out);
            throw failure;
        } finally {
            hkdf.wipe();
        }
    }

    /** PRK = HMAC(salt, secret). The key is still zero, which is what an empty salt is padded to. */
    private void extract(byte[] secret) {
        startHash(INNER_PAD);
        sha.update(secret);
        finishHmac();
        System.arraycopy(mac, 0, key, 0, HASH_BYTES);
    }

    /** T(i) = HMAC(PRK, T(i - 1) || info || i). */
    private void expand(byte[] info, byte[] out) {
        for (int done = 0; done < out.length; done += HASH_BYTES) {
            startHash(INNER_PAD);
            if (done > 0) {
                sha.update(mac);
            }
            sha.update(info);
            sha.update((byte) (done / HASH_BYTES + 1));
            finishHmac();
            System.arraycopy(mac, 0, out, done, Math.min(HASH_BYTES, out.length - done));
        }
    }

    private void startHash(int pad) {
        for (int i = 0; i < BLOCK_BYTES; i++) {
            paddedKey[i] = (byte) (key[i] ^ pad);
        }
        sha.update(paddedKey);
    }

    private void finishHmac() {
        try {
            sha.digest(mac, 0, HASH_BYTES);
            startHash(OUTER_PAD);
            sha.update(mac);
            sha.digest(mac, 0, HASH_BYTES);
        } catch (DigestException e) {
            throw new ProviderException("SHA-256 did not give 32 bytes", e);
        }
    }

    private void wipe() {
        Wipe.wipe(key);
        Wipe.wipe(paddedKey);
        Wipe.wipe(mac);
        sha.reset(); // digest() leaves its last block and result in the object
    }
}
