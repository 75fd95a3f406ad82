package dev.ntrusves.spec;

import java.io.IOException;
import java.io.OutputStream;

/**
 * The code that supplies the plaintext to {@code Ntru.sealStream}. To encrypt all of an {@code InputStream in}, pass
 * {@code in::transferTo}.
 */
@FunctionalInterface
public interface StreamBody {
    /**
     * Writes all of the plaintext. If this method returns normally, the encrypted stream is finished. If it throws, the
     * stream is left unfinished, and decrypting it fails.
     *
     * @param plaintext where to write it; closing this stream is allowed but not needed
     * @throws IOException if the plaintext cannot be produced or written
     */
    void writeTo(OutputStream plaintext) throws IOException;
}
