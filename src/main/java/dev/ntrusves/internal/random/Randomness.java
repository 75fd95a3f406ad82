package dev.ntrusves.internal.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.hash.Hkdf;
import dev.ntrusves.internal.hash.Shake128;
import java.security.ProviderException;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The three ways in which an operation gets its random bytes. */
public final class Randomness {
    /** The length of a seed. */
    public static final int SEED_BYTES = 32;

    private static final String SEED_LABEL = "ntrusves/v1 key from seed ";

    private static volatile @Nullable SecureRandom platformSource;

    private Randomness() {}

    /** Passes each request on as one call. Throws {@link ProviderException} if the answer is all zeros. */
    public static RandomSource direct(SecureRandom random) {
        return new Direct(random);
    }

    /**
     * Draws a fresh seed and expands it, which is many times quicker than drawing every byte. Where the JDK's policy
     * or providers rule out ChaCha20, it draws every byte. So it does on Android, which lacks ChaCha20ParameterSpec.
     *
     * @param random the source of the seed, or null for the platform's default
     */
    public static RandomSource expanded(@Nullable SecureRandom random) {
        RandomSource source = new Direct(random == null ? platformSource() : random);
        return Platform.ANDROID ? source : KeyStream.over(source);
    }

    /** Expands a stored seed. The bytes are a stored format, laid down in docs/kem.md. */
    public static RandomSource seeded(byte[] seed, String setName) {
        if (seed.length != SEED_BYTES) {
            throw new IllegalArgumentException("A seed has " + SEED_BYTES + " bytes, not " + seed.length);
        }
        byte[] key = Hkdf.derive(seed, (SEED_LABEL + setName).getBytes(UTF_8), SEED_BYTES);
        try {
            return new Seeded(new Shake128(key));
        } finally {
            Wipe.wipe(key);
        }
    }

    /** Not a constant, which would fail for good if making it failed once. Threads that race here each get a source. */
    private static SecureRandom platformSource() {
        SecureRandom known = platformSource;
        if (known == null) {
            known = new SecureRandom();
            platformSource = known;
        }
        return known;
    }

    private record Direct(SecureRandom random) implements RandomSource {
        /** Timing: shows only whether all the bytes are zero. */
        @Override
        public void fill(byte[] bytes) {
            Wipe.wipe(bytes); // or a source that writes nothing would pass
            random.nextBytes(bytes);
            int any = 0;
            for (byte b : bytes) {
                any |= b;
            }
            // No request is shorter than 10 bytes, so a working source trips this less than once in 2^80 calls.
            if (any == 0) {
                throw new ProviderException("The random source is broken: it returned only zeros");
            }
        }
    }

    private record Seeded(Shake128 stream) implements RandomSource {
        @Override
        public void fill(byte[] bytes) {
            stream.squeeze(bytes);
        }

        @Override
        public void close() {
            stream.close();
        }
    }
}
