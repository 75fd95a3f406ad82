package dev.ntrusves.internal.random;

import dev.ntrusves.internal.ct.Wipe;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The ChaCha20 key stream of a fresh seed. */
final class KeyStream implements RandomSource {
    private final Cipher cipher;

    KeyStream(RandomSource seeds) {
        byte[] seed = new byte[Randomness.SEED_BYTES];
        try {
            seeds.fill(seed);
            cipher = Cipher.getInstance("ChaCha20");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(seed, "ChaCha20"), new ChaCha20ParameterSpec(new byte[12], 0));
        } catch (GeneralSecurityException e) {
            throw new ProviderException(e);
        } finally {
            Wipe.wipe(seed);
        }
    }

    static boolean isAvailable() {
        try {
            return Cipher.getMaxAllowedKeyLength("ChaCha20") >= 256;
        } catch (GeneralSecurityException e) {
            return false;
        }
    }

    @Override
    public boolean isReproducible() {
        return false;
    }

    @Override
    public void fill(byte[] bytes) {
        Wipe.wipe(bytes);
        try {
            cipher.update(bytes, 0, bytes.length, bytes);
        } catch (GeneralSecurityException e) {
            throw new ProviderException(e);
        }
    }
}
