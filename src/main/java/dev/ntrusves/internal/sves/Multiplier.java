package dev.ntrusves.internal.sves;

/** How r * h and F * e are computed. All give the same bytes; all but the first access memory by the secret. */
public enum Multiplier {
    /** The dense product. */
    CONSTANT_TIME,
    /** Bailey et al., Algorithm 1. */
    BAILEY,
    /** Lee et al., Algorithms 2 and 3. */
    SLIDING_WINDOW,
    /** Buchmann et al., Algorithms 1 and 2. */
    PATTERN,
    /** Buchmann et al., section 3.3: Lee's tables kept with the public key, and pattern lists with the private key. */
    HYBRID
}
