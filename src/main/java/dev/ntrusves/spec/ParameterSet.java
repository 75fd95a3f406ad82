package dev.ntrusves.spec;

import java.util.OptionalInt;

/** Describes a parameter set: its name, its estimated strength, and the sizes of its keys and ciphertexts. */
public interface ParameterSet {
    /** Says whether a set is a good choice for new keys. */
    enum Status {
        /** The set's estimated {@link ParameterSet#strength} is at least 128 bits, and no newer set has replaced it. */
        RECOMMENDED,
        /** The set should be used only to read old data or to reproduce published results. */
        LEGACY,
        /** The set is one of your own. The library has checked that it works, but not that it is secure. */
        UNASSESSED
    }

    /** {@return the name, which a {@code NamedParameterSpec} may give in any letter case} */
    String name();

    /** {@return the algorithm of the set's keys, {@code NTRUSVES} or {@code NTRU}} */
    String algorithm();

    /** {@return whether the set is recommended for new keys} */
    Status status();

    /**
     * Returns the estimated strength in bits. It is the base-2 logarithm of the cost of a lattice attack on a classical
     * computer, in the core-SVP model, and is the lower of two estimates.
     *
     * @return the strength, or an empty value if the set has no estimate
     */
    OptionalInt strength();

    /** {@return the length in bytes of a raw public key} */
    int publicKeyBytes();

    /** {@return the length in bytes of a raw private key} */
    int privateKeyBytes();

    /** {@return the length in bytes of an {@code NTRUSVES} ciphertext or of an encapsulation} */
    int ciphertextBytes();

    /** {@return the length in bytes of the longest message that {@code NTRUSVES} encrypts, or 0 for a KEM set} */
    int maxMessageBytes();

    /**
     * Tells whether new keys can be generated for this set.
     *
     * @return false for the {@code bc-} and {@code sf-} sets, whose keys can only be imported, and for a set of your
     *     own whose secrets could be guessed; true for all others
     */
    boolean canGenerate();
}
