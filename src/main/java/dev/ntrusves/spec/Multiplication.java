package dev.ntrusves.spec;

import java.security.spec.AlgorithmParameterSpec;

/**
 * The method by which an {@code NTRUSVES} Cipher multiplies polynomials. To choose one, pass it to {@code Cipher.init}.
 * Every method works with every SVES set, and the choice does not change the ciphertext or the message.
 *
 * <p>All but {@link #CONSTANT_TIME} access memory at addresses that depend on the private key and on the secret
 * blinding polynomial. Other code on the same machine may be able to observe that, so use them only to reproduce the
 * results of the papers that describe them.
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
