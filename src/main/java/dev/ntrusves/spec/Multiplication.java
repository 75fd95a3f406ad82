package dev.ntrusves.spec;

import java.security.spec.AlgorithmParameterSpec;

/**
 * How one {@code NTRUSVES} Cipher multiplies polynomials; pass it to {@code Cipher.init}. Each works for every SVES
 * set, and all give the same bytes.
 *
 * <p>All but {@link #CONSTANT_TIME} access memory according to the private key and the blinding polynomial, which
 * other code on the same machine may be able to observe. They are here to reproduce their papers.
 */
public enum Multiplication implements AlgorithmParameterSpec {
    /** The default: a dense product in which no branch or address depends on a secret. */
    CONSTANT_TIME,
    /** Bailey, Coffin, Elbirt, Silverman and Woodbury: one shifted addition for each non-zero coefficient. */
    BAILEY,
    /** Lee, Kim, Song and Park: one addition for two coefficients that lie within a window. */
    SLIDING_WINDOW,
    /** Buchmann, Döring and Lindner: one addition for two coefficients at any distance. */
    PATTERN,
    /** The sliding window to encrypt and patterns to decrypt, with their tables kept in the keys. */
    HYBRID
}
