package dev.ntrusves.internal.ct;

import java.util.Arrays;
import javax.crypto.BadPaddingException;

/**
 * The outcome of a decryption or decapsulation, before anything has branched on it. Closing wipes it.
 *
 * <p>A caller that reports failure calls {@link #reveal}. One that must hide it uses {@link #overwriteIfValid}.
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

    /** Returns a copy of the result. Timing: shows the verdict, and nothing of which check failed. */
    public byte[] reveal() throws BadPaddingException {
        if (validMask == 0) { // every bad ciphertext ends on this one line
            throw new BadPaddingException("Decryption failed");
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
