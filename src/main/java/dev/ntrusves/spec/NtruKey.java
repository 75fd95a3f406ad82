package dev.ntrusves.spec;

import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

/** A validated key for {@code NTRUSVES} or {@code NTRU}: immutable, serializable and safe to share between threads. */
public interface NtruKey extends Key {
    /**
     * Names the key's parameter set, as {@code AsymmetricKey} does from Java 22 on.
     *
     * @return a {@link java.security.spec.NamedParameterSpec}
     */
    AlgorithmParameterSpec getParams();

    /**
     * Describes the key's parameter set.
     *
     * @return its name, sizes and status
     */
    ParameterSet getParameterSet();

    /**
     * Exports the key without ASN.1, as the set's other implementations store it. The private key of a composite set
     * is its 32-byte seed.
     *
     * @return a new array
     * @throws IllegalStateException if the key has been destroyed
     */
    byte[] getRaw();

    /**
     * Identifies the key pair by the SHA-256 of the public key's X.509 encoding. It is the same for both halves and is
     * not secret. Store it beside a ciphertext, which does not say which key it is for.
     *
     * @return a new array of 32 bytes
     * @throws IllegalStateException if the key has been destroyed
     */
    byte[] getFingerprint();
}
