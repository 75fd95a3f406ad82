package dev.ntrusves.spec;

import java.io.IOException;
import java.io.OutputStream;

/** Writes the plaintext of a stream, as {@code in::transferTo} does. */
@FunctionalInterface
public interface StreamBody {
    /**
     * Writes all of the plaintext. Returning normally declares it complete.
     *
     * @param plaintext where to write it; closing this stream is allowed but not needed
     * @throws IOException if the plaintext cannot be produced or written
     */
    void writeTo(OutputStream plaintext) throws IOException;
}
