package dev.ntrusves.internal.params;

import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.pack.Trits;

/** A set of the NTRU KEM, with q = 2^logQ. */
public record KemParameters(String name, Family family, int n, int logQ) {
    /** The length of the shared secret in every set, and of the rejection key in those of round 3. */
    public static final int SECRET_BYTES = 32;

    /** The three constructions. */
    public enum Family {
        /** Round 3, with g and m of fixed weight. */
        HPS,
        /** Round 3, with g and m of any weight. */
        HRSS,
        /** Hülsing, Rijneveld, Schanck and Schwabe's own KEM, which re-encrypts and rejects explicitly. */
        HRSS_2017
    }

    /** Returns the large modulus. */
    public int q() {
        return 1 << logQ;
    }

    /** Returns the number of non-zero coefficients of g and m in an HPS set. */
    public int weight() {
        return q() / 8 - 2;
    }

    /** Returns how many coefficients are stored. Round 3 leaves out the last, which the others imply. */
    public int storedCoefficients() {
        return family == Family.HRSS_2017 ? n : n - 1;
    }

    /** Returns the length of a polynomial modulo 3, packed five coefficients to a byte. */
    public int tritBytes() {
        return Trits.length(storedCoefficients());
    }

    /** Returns the length of a raw public key. */
    public int publicKeyBytes() {
        return Packing.length(storedCoefficients(), logQ);
    }

    /** Returns the length of a raw private key. */
    public int privateKeyBytes() {
        return 2 * tritBytes() + publicKeyBytes() + (family == Family.HRSS_2017 ? 0 : SECRET_BYTES);
    }

    /** Returns the length of a ciphertext. */
    public int ciphertextBytes() {
        return publicKeyBytes() + (family == Family.HRSS_2017 ? tritBytes() : 0); // 2017 appends a tag as long as m
    }
}
