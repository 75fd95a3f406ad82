package dev.ntrusves.internal.random;

import dev.ntrusves.internal.ct.Wipe;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.ChaCha20ParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * The key stream of the JDK's ChaCha20 for a fresh seed, with a zero nonce. AES would be quicker on JDK 17, but its key
 * schedule there looks the key up in tables.
 *
 * <p>Timing: depends on lengths alone.
 */
final class KeyStream implements RandomSource {
    private static final String ALGORITHM = "ChaCha20";
    private static final ChaCha20ParameterSpec START = new ChaCha20ParameterSpec(new byte[12], 0);
    /** Null if that provider is absent or cut down, as in a FIPS mode, or if the policy caps keys at 128 bits. */
    private static final @Nullable Provider JDK = findProvider();

    private final Cipher cipher;
    private final byte[] seed = new byte[Randomness.SEED_BYTES];
    private boolean closed;

    private KeyStream(RandomSource source, Provider provider) {
        source.fill(seed);
        try {
            cipher = Cipher.getInstance(ALGORITHM, provider);
            cipher.init(Cipher.ENCRYPT_MODE, new UncopiedKey(seed), START);
        } catch (GeneralSecurityException e) {
            throw failure(e);
        }
    }

    /** Returns the stream of a seed from the source; or the source itself, if there is no ChaCha20. */
    static RandomSource over(RandomSource source) {
        return JDK == null ? source : new KeyStream(source, JDK);
    }

    private static @Nullable Provider findProvider() {
        try {
            boolean allowed = Cipher.getMaxAllowedKeyLength(ALGORITHM) >= Byte.SIZE * Randomness.SEED_BYTES;
            Provider jdk = Security.getProvider("SunJCE");
            return allowed && jdk != null && jdk.getService("Cipher", ALGORITHM) != null ? jdk : null;
        } catch (GeneralSecurityException e) {
            throw failure(e);
        }
    }

    @Override
    public boolean isReproducible() {
        return false;
    }

    @Override
    public void fill(byte[] bytes) {
        if (closed) {
            throw new IllegalStateException("The random source has been closed");
        }
        Wipe.wipe(bytes);
        try {
            cipher.update(bytes, 0, bytes.length, bytes);
        } catch (GeneralSecurityException e) {
            throw failure(e);
        }
    }

    /** Only a new key makes the cipher overwrite its state and its buffered stream. No seed is all zeros. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            cipher.init(Cipher.ENCRYPT_MODE, new UncopiedKey(new byte[seed.length]), START);
        } catch (GeneralSecurityException e) {
            throw failure(e);
        } finally {
            Wipe.wipe(seed);
        }
    }

    private static ProviderException failure(GeneralSecurityException cause) {
        return new ProviderException("The JDK's ChaCha20 failed to expand a random seed", cause);
    }

    /** Unlike a SecretKeySpec, this makes no copy that we could not wipe. */
    @SuppressWarnings("serial") // never leaves the cipher
    private static final class UncopiedKey implements SecretKey {
        private final byte[] key;

        UncopiedKey(byte[] key) {
            this.key = key;
        }

        @Override
        public String getAlgorithm() {
            return ALGORITHM;
        }

        @Override
        public String getFormat() {
            return "RAW";
        }

        @Override
        public byte[] getEncoded() {
            return key;
        }
    }
}
