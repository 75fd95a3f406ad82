package dev.ntrusves.internal.kem;

import java.security.InvalidKeyException;

/** Refuses the bad keys of one set. Each method is told which half it is checking, "public" or "private". */
final class KeyChecks {
    private final String set;

    KeyChecks(String set) {
        this.set = set;
    }

    /** Refuses a key unless the mask is set. Timing: shows only whether it is. */
    void require(int mask, String half, String fault) throws InvalidKeyException {
        if (mask == 0) {
            throw new InvalidKeyException(message(half, fault));
        }
    }

    void requireLength(byte[] raw, int length, String half) throws InvalidKeyException {
        if (raw.length != length) {
            throw new InvalidKeyException(message(half, "it has " + raw.length + " bytes, not " + length));
        }
    }

    String message(String half, String fault) {
        return "Invalid " + set + " " + half + " key: " + fault;
    }
}
