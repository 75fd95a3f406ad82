package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.hash.Hkdf;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** The AES key and the nonce of one message. Closing wipes them. */
final class MessageKey implements AutoCloseable {
    private static final int NONCE_BYTES = 12;

    private final byte[] keyAndNonce;

    MessageKey(byte[] secret, byte[] context) {
        keyAndNonce = Hkdf.derive(secret, context, Aes.KEY_BYTES + NONCE_BYTES);
    }

    Cipher gcm(int mode, byte[] aad) {
        GCMParameterSpec nonce =
                new GCMParameterSpec(8 * LongMessage.TAG_BYTES, keyAndNonce, Aes.KEY_BYTES, NONCE_BYTES);
        Cipher gcm = Aes.start("AES/GCM/NoPadding", mode, keyAndNonce, nonce);
        gcm.updateAAD(aad);
        return gcm;
    }

    /**
     * Returns GCM's key stream alone, whose counter starts at 2 (SP 800-38D, section 7.1). GCM counts in 32 bits and
     * CTR in 128, but no message is long enough to tell.
     */
    Cipher keyStream() {
        byte[] counter = Arrays.copyOfRange(keyAndNonce, Aes.KEY_BYTES, Aes.KEY_BYTES + Aes.BLOCK_BYTES);
        counter[Aes.BLOCK_BYTES - 1] = 2;
        return Aes.start("AES/CTR/NoPadding", Cipher.DECRYPT_MODE, keyAndNonce, new IvParameterSpec(counter));
    }

    @Override
    public void close() {
        Wipe.wipe(keyAndNonce);
    }
}
