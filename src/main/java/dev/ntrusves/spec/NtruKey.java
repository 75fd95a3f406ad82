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
     * Exports the key without ASN.1, as the set's other implementations store it.
     *
     * @return a new array
     * @throws IllegalStateException if the key has been destroyed
     */
    byte[] getRaw();
}
