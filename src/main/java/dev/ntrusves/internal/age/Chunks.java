package dev.ntrusves.internal.age;

import com.exceptionfactory.jagged.framework.crypto.CipherKey;
import com.exceptionfactory.jagged.framework.crypto.PayloadIvParameterSpec;
import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Wipe;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;

/**
 * The cipher and the two buffers of one payload. Each chunk is sealed with ChaCha20-Poly1305, under a nonce that holds
 * its number and whether it is the last.
 */
final class Chunks {
    static final int PLAIN_BYTES = 64 * 1024;
    static final int TAG_BYTES = 16;
    static final int SEALED_BYTES = PLAIN_BYTES + TAG_BYTES;

    final byte[] plain = new byte[PLAIN_BYTES];
    final byte[] sealed = new byte[SEALED_BYTES];

    private final CipherKey key;
    private final PayloadIvParameterSpec nonce = new PayloadIvParameterSpec();
    private final Cipher cipher;

    Chunks(CipherKey key) {
        this.key = key;
        try {
            cipher = Cipher.getInstance("ChaCha20-Poly1305", Platform.CIPHER_PROVIDER);
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    boolean isFirst() {
        return !nonce.isNotFirstChunk();
    }

    /** Declares the next chunk the last. */
    void markLast() {
        nonce.setLastChunkFlag();
    }

    /** Encrypts the next chunk from {@link #plain} to {@link #sealed}, and returns its length there. */
    int seal(int length) {
        try {
            return next(Cipher.ENCRYPT_MODE, plain, length, sealed);
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /** Decrypts the next chunk from {@link #sealed} to {@link #plain}. If it is not authentic, it stays the next. */
    boolean open(int length) {
        try {
            next(Cipher.DECRYPT_MODE, sealed, length, plain);
            return true;
        } catch (BadPaddingException e) {
            return false;
        } catch (GeneralSecurityException e) {
            throw unavailable(e);
        }
    }

    /** The copies of the key that the JDK and Jagged have made cannot be wiped. */
    void wipe() {
        key.destroy();
        Wipe.wipe(plain);
    }

    private int next(int mode, byte[] in, int length, byte[] out) throws GeneralSecurityException {
        cipher.init(mode, key, nonce);
        int written = cipher.doFinal(in, 0, length, out, 0);
        nonce.incrementInitializationVector();
        return written;
    }

    private static ProviderException unavailable(GeneralSecurityException cause) {
        return new ProviderException("This JDK or its crypto.policy does not allow ChaCha20-Poly1305", cause);
    }
}
