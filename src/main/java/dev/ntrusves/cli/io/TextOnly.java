package dev.ntrusves.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Arrays;

/**
 * Passes on UTF-8 text, and refuses a write that holds anything else. Anyone can encrypt a file to a public key, and
 * control characters in it would steer the reader's terminal.
 */
final class TextOnly extends FilterChannel<WritableByteChannel> implements WritableByteChannel {
    static final String REFUSAL = "the output is binary; name a file with -o, or redirect it";

    /** The start of a character whose end comes with the next write. */
    private byte[] held = {};

    TextOnly(WritableByteChannel screen) {
        super(screen);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        int count = source.remaining();
        ByteBuffer bytes =
                ByteBuffer.allocate(held.length + count).put(held).put(source).flip();
        CharBuffer text = CharBuffer.allocate(bytes.limit());
        try {
            if (UTF_8.newDecoder().decode(bytes, text, false).isError()
                    || text.flip().chars().anyMatch(c -> Character.isISOControl(c) && "\t\n\f\r".indexOf(c) < 0)) {
                throw new IOException(REFUSAL);
            }
            held = Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
            Output.writeAll(bytes.flip(), inner);
            return count;
        } finally {
            Wipe.wipe(bytes.array());
            Arrays.fill(text.array(), '\0');
        }
    }

    /** Refuses an output that ended within a character. */
    void finish() throws IOException {
        if (held.length > 0) {
            throw new IOException(REFUSAL);
        }
    }
}
