package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Platform;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The platform's AES-256. */
final class Aes {
    static final int KEY_BYTES = 32;
    static final int BLOCK_BYTES = 16;

    private Aes() {}

    /** Returns a cipher under the first 32 bytes of {@code key}. The JDK's copies of them cannot be wiped. */
    static Cipher start(String transformation, int mode, byte[] key, @Nullable AlgorithmParameterSpec parameters) {
        try {
            Cipher cipher = Cipher.getInstance(transformation, Platform.CIPHER_PROVIDER);
            cipher.init(mode, new SecretKeySpec(key, 0, KEY_BYTES, "AES"), parameters);
            return cipher;
        } catch (GeneralSecurityException e) {
            throw new ProviderException("This JDK or its crypto.policy does not allow 256-bit " + transformation, e);
        }
    }
}
