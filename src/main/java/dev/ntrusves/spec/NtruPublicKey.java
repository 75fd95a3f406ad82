package dev.ntrusves.spec;

import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;

/** A public key, encoded as X.509. */
public interface NtruPublicKey extends NtruKey, PublicKey {
    /**
     * Returns the name of the key's parameter set.
     *
     * @return a {@link java.security.spec.NamedParameterSpec}
     */
    // Declared again because, from Java 22 on, PublicKey brings a default of its own.
    @Override
    AlgorithmParameterSpec getParams();
}
