package dev.ntrusves.spec;

import java.security.PrivateKey;
import java.security.spec.AlgorithmParameterSpec;

/** A private key, encoded as PKCS#8. */
public interface NtruPrivateKey extends NtruKey, PrivateKey {
    /**
     * Returns the name of the key's parameter set.
     *
     * @return a {@link java.security.spec.NamedParameterSpec}
     */
    // Declared again because, from Java 22 on, PrivateKey brings a default of its own.
    @Override
    AlgorithmParameterSpec getParams();

    /**
     * Returns the public key that belongs to this private key.
     *
     * @return the public key
     * @throws IllegalStateException if this key has been destroyed
     */
    NtruPublicKey getPublicKey();

    /**
     * Overwrites the key, and everything that was precomputed from it, with zeros. After that, starting an operation
     * with the key throws {@code InvalidKeyException}. Encoding the key, or finishing an operation that had already
     * started, throws {@code IllegalStateException}.
     */
    @Override
    void destroy();
}
