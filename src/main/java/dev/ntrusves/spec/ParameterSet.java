package dev.ntrusves.spec;

import java.util.OptionalInt;

/** What can be known of a parameter set without making a key. */
public interface ParameterSet {
    /** Whether to choose a set for new keys. */
    enum Status {
        /** Both estimates of an attack's cost reach 128 bits, and nothing has superseded the set. */
        RECOMMENDED,
        /** For reading old data and reproducing published results. */
        LEGACY,
        /** A user's own set. It has been checked to work, not to be secure. */
        UNASSESSED
    }

    /** {@return the name, which a {@code NamedParameterSpec} may give in any letter case} */
    String name();

    /** {@return the algorithm of the set's keys, {@code NTRUSVES} or {@code NTRU}} */
    String algorithm();

    /** {@return whether to choose the set for new keys} */
    Status status();

    /** {@return the base-2 logarithm of the estimated classical core-SVP cost of an attack, if there is an estimate} */
    OptionalInt strength();

    /** {@return the length of a raw public key} */
    int publicKeyBytes();

    /** {@return the length of a raw private key} */
    int privateKeyBytes();

    /** {@return the length of an {@code NTRUSVES} ciphertext or of an encapsulation} */
    int ciphertextBytes();

    /** {@return the longest message that {@code NTRUSVES} takes, or 0 for a KEM set} */
    int maxMessageBytes();

    /** {@return false for the {@code bc-} and {@code sf-} sets, and for a user's set whose keys could be guessed} */
    boolean canGenerate();
}
