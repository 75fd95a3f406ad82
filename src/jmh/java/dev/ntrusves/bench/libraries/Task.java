package dev.ntrusves.bench.libraries;

import java.util.List;

/** What is timed. For a KEM, to encrypt is to encapsulate. */
public enum Task {
    GENERATE,
    /** On a Cipher or encapsulator that is reused. */
    ENCRYPT,
    DECRYPT,
    /** With {@code getInstance} and {@code init} for every message. */
    LOOK_UP_AND_ENCRYPT,
    LOOK_UP_AND_DECRYPT,
    /** The same, with a key that is decoded for every message, so that nothing precomputed is reused. */
    DECODE_AND_ENCRYPT,
    DECODE_AND_DECRYPT,
    ENCODE_PUBLIC,
    DECODE_PUBLIC,
    ENCODE_PRIVATE,
    DECODE_PRIVATE;

    /** The three operations of a public-key scheme. */
    public static final List<Task> CORE = List.of(GENERATE, ENCRYPT, DECRYPT);
}
