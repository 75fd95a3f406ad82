package dev.ntrusves.spec;

import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;

/** A public key, encoded as X.509. */
public interface NtruPublicKey extends NtruKey, PublicKey {
    // Declared again because, from Java 22 on, PublicKey brings a default of its own.
    @Override
    AlgorithmParameterSpec getParams();
}
