package dev.ntrusves.internal.params;

/** The four shapes of X.509 and PKCS#8 keys, which docs/formats.md lays down. */
public enum KeyForm {
    /** Bouncy Castle's, with one algorithm identifier for each set. */
    KEM,
    /** The NTRU designers', with the set's identifier as the algorithm's parameter. */
    DESIGNERS,
    /** Buchmann, Döring and Lindner's, with the set's name before h, or before the positions of F and g. */
    PAPER,
    /** Ours, with the set's name before the raw key. */
    NAMED
}
