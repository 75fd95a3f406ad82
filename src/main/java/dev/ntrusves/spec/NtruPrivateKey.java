package dev.ntrusves.spec;

import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;

/** A private key, encoded as PKCS#8. */
public interface NtruPrivateKey extends NtruKey, PrivateKey {
    /**
     * Names the key's parameter set.
     *
     * @return a {@link java.security.spec.NamedParameterSpec}
     */
    // Declared again because, from Java 22 on, PrivateKey brings a default of its own.
    @Override
    AlgorithmParameterSpec getParams();

    /**
     * Gives the other half of the pair.
     *
     * @return the public key
     * @throws IllegalStateException if this key has been destroyed
     */
    NtruPublicKey getPublicKey();

    /**
     * Wipes the key and all that was precomputed from it. Starting an operation with it then fails with
     * {@code InvalidKeyException}; encoding it, or finishing an operation, with {@code IllegalStateException}.
     */
    @Override
    void destroy();
}
