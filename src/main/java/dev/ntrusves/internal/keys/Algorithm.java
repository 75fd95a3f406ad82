package dev.ntrusves.internal.keys;

import org.jspecify.annotations.Nullable;

/** The two kinds of key, under their JCA names, with the sets that each offers to users who name none. */
public enum Algorithm {
    /** Encrypts one short message. */
    NTRUSVES("ees677ep1", "ees1087ep2", "ees1499ep1"),
    /** Encapsulates a secret. */
    NTRU("ntruhps2048677", "ntruhps40961229", "ntruhrss1373");

    private final String set128;
    private final String set192;
    private final String set256;

    Algorithm(String set128, String set192, String set256) {
        this.set128 = set128;
        this.set192 = set192;
        this.set256 = set256;
    }

    /** Returns the name of the default set. */
    public String defaultSet() {
        return set128;
    }

    /** Returns the name of the set that stands for a strength of 128, 192 or 256, and null for any other number. */
    public @Nullable String setForStrength(int strength) {
        return switch (strength) {
            case 128 -> set128;
            case 192 -> set192;
            case 256 -> set256;
            default -> null;
        };
    }
}
