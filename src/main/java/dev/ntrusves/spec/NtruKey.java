package dev.ntrusves.spec;

import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

/** A validated key for {@code NTRUSVES} or {@code NTRU}: immutable, serializable and safe to share between threads. */
public interface NtruKey extends Key {
    /**
     * Returns the name of the key's parameter set, as {@code AsymmetricKey} does from Java 22 on.
     *
     * @return a {@link java.security.spec.NamedParameterSpec}
     */
    AlgorithmParameterSpec getParams();

    /**
     * Returns the key's parameter set.
     *
     * @return the set, which tells its name, sizes and status
     */
    ParameterSet getParameterSet();

    /**
     * Returns the raw key, which is the bare key without an X.509 or PKCS#8 structure around it, as other
     * implementations of the set store it. The raw private key of a composite set is its 32-byte seed.
     *
     * @return a new array, which the caller should wipe after use if the key is private
     * @throws IllegalStateException if the key has been destroyed
     */
    byte[] getRaw();

    /**
     * Returns the SHA-256 hash of the public key's X.509 encoding. A public key and its private key have the same
     * fingerprint, and it is not secret. A ciphertext does not say which key it was made for, so you can store the
     * fingerprint beside it to find the key later.
     *
     * @return a new array of 32 bytes
     * @throws IllegalStateException if the key has been destroyed
     */
    byte[] getFingerprint();
}
