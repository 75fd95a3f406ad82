package dev.ntrusves.internal.age;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;

/** The first bytes of a file, which are enough for the longest header and the nonce, and the way on from them. */
final class FileStart {
    static final int NONCE_BYTES = 16;
    static final int MAX_BYTES = HeaderGrammar.MAX_BYTES + NONCE_BYTES;

    private final PushbackInputStream source;
    private final byte[] bytes = new byte[MAX_BYTES];
    private final int length;

    FileStart(InputStream file) throws IOException {
        source = new PushbackInputStream(file, MAX_BYTES);
        length = source.readNBytes(bytes, 0, bytes.length);
    }

    /** A character for each byte. */
    String text() {
        return new String(bytes, 0, length, ISO_8859_1);
    }

    ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes, 0, length);
    }

    /** Returns the file from an offset on. An end that was met is final, though a terminal may give more after it. */
    InputStream from(int offset) throws IOException {
        if (length < bytes.length) {
            return new ByteArrayInputStream(bytes, offset, length - offset);
        }
        source.unread(bytes, offset, length - offset);
        return source;
    }
}
