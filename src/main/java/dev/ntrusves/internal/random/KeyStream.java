package dev.ntrusves.internal.random;

import dev.ntrusves.internal.ct.JdkOnly;
import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Pool;
import dev.ntrusves.internal.ct.Wipe;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * The key stream of the JDK's ChaCha20 for a fresh seed, with a zero nonce. AES would be quicker on JDK 17, but its key
 * schedule there looks the key up in tables.
 *
 * <p>Timing: depends on lengths alone.
 */
final class KeyStream implements RandomSource {
    private static final String ALGORITHM = "ChaCha20";
    private static final AlgorithmParameterSpec START = firstBlock();
    private static final SecretKey ZERO_KEY = new SecretKeySpec(new byte[Randomness.SEED_BYTES], ALGORITHM);

    /** Ciphers that are under the zero key. Looking one up takes as long as expanding a seed. */
    private static final Pool<Cipher> IDLE = new Pool<>();

    private final Cipher cipher;
    private final SeedKey seed = new SeedKey();
    private boolean closed;

    private KeyStream(Cipher cipher) {
        this.cipher = cipher;
    }

    /**
     * Returns the stream of a seed from the source. If the JDK's provider is absent or cut down, as in a FIPS mode, or
     * the policy caps keys at 128 bits, it returns the source itself.
     */
    static RandomSource over(RandomSource source) {
        try {
            Cipher idle = IDLE.take();
            Cipher cipher = idle != null ? idle : newCipher();
            return cipher == null ? source : new KeyStream(cipher).start(source);
        } catch (GeneralSecurityException e) {
            throw failure(e);
        }
    }

    @JdkOnly
    private static AlgorithmParameterSpec firstBlock() {
        return new ChaCha20ParameterSpec(new byte[12], 0);
    }

    private static @Nullable Cipher newCipher() throws GeneralSecurityException {
        Provider jdk = Security.getProvider(Platform.CIPHER_PROVIDER);
        boolean allowed = jdk != null
                && jdk.getService("Cipher", ALGORITHM) != null
                && Cipher.getMaxAllowedKeyLength(ALGORITHM) >= Byte.SIZE * Randomness.SEED_BYTES;
        return allowed ? Cipher.getInstance(ALGORITHM, jdk) : null;
    }

    private KeyStream start(RandomSource source) throws GeneralSecurityException {
        try {
            source.fill(seed.bytes);
            cipher.init(Cipher.ENCRYPT_MODE, seed, START);
            return this;
        } catch (Throwable failure) {
            seed.destroy();
            throw failure;
        }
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
            cipher.init(Cipher.ENCRYPT_MODE, ZERO_KEY, START);
            IDLE.give(cipher);
        } catch (GeneralSecurityException e) {
            throw failure(e);
        } finally {
            seed.destroy();
        }
    }

    private static ProviderException failure(GeneralSecurityException cause) {
        return new ProviderException("The JDK's ChaCha20 failed to expand a random seed", cause);
    }

    /**
     * Hands out a copy each time, which the JDK may keep or zero as it likes. Unlike a SecretKeySpec it remembers the
     * copies, so that all of them can be wiped.
     */
    @SuppressWarnings("serial") // never leaves the cipher
    private static final class SeedKey implements SecretKey {
        private final byte[] bytes = new byte[Randomness.SEED_BYTES];
        private final List<byte[]> copies = new ArrayList<>(2);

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
            byte[] copy = new byte[bytes.length];
            copies.add(copy);
            System.arraycopy(bytes, 0, copy, 0, copy.length);
            return copy;
        }

        @Override
        public void destroy() {
            Wipe.wipe(bytes);
            Wipe.wipeAll(copies);
        }
    }
}
