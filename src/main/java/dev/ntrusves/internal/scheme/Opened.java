package dev.ntrusves.internal.scheme;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Wipe;
import java.util.Arrays;

/**
 * The outcome of a decryption or decapsulation, before anything has branched on it. Closing wipes it.
 *
 * <p>A caller that reports failure asks {@link #isValid}. One that must hide it uses {@link #overwriteIfValid}.
 */
public final class Opened implements AutoCloseable {
    private final byte[] padded;
    private int length;
    private int validMask;

    /** Starts as a refusal. Whoever will close it makes it, so that no failure on the way leaves it unwiped. */
    public Opened(int capacity) {
        padded = new byte[capacity];
    }

    /** Returns the array into which the scheme writes the result. */
    public byte[] room() {
        return padded;
    }

    /** Says that the first {@code resultLength} bytes of the room are the result if the mask is set. */
    public void conclude(int resultLength, int valid) {
        length = resultLength;
        validMask = valid;
    }

    /** Makes the verdict public. */
    public boolean isValid() {
        return validMask != 0;
    }

    /** Returns a copy of the result, which must be valid. */
    public byte[] bytes() {
        if (!isValid()) {
            throw new IllegalStateException("A refused ciphertext has no plaintext");
        }
        return Arrays.copyOf(padded, length);
    }

    /**
     * Replaces {@code target} by the result if that is valid and exactly as long. Timing: hides whether it was.
     *
     * @param target no longer than the longest result of the set
     */
    public void overwriteIfValid(byte[] target) {
        Masks.overwriteIf(validMask & Masks.equal(length, target.length), target, padded);
    }

    @Override
    public void close() {
        Wipe.wipe(padded);
    }
}
