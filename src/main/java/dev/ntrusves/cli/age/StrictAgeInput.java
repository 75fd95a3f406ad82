package dev.ntrusves.cli.age;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Passes an age file on unchanged, once it has made the two checks that Jagged leaves out.
 *
 * <p>Jagged verifies the MAC of the header as it would write it, not as it read it, so whatever its parser overlooks is
 * not authenticated: a space after an argument, or a missing {@code ---}. The format's grammar allows each header one
 * spelling, which makes the two the same. Jagged also takes a file without any chunk for an empty one, if the header
 * and the nonce fill its buffer exactly.
 */
final class StrictAgeInput implements ReadableByteChannel {
    /** Jagged needs the header and the nonce within one encrypted chunk. */
    private static final int MAX_HEADER_BYTES = 64 * 1024;

    private static final int NONCE_BYTES = 16;
    private static final int TAG_BYTES = 16;
    private static final String VERSION = "age-encryption.org/v1";
    private static final String BASE64 = "[A-Za-z0-9+/]";

    // The ABNF of c2sp.org/age. The loops are possessive, since any other kind would take a stack frame for each turn.
    private static final String STANZA = "->(?: [!-~]++)++\n(?:" + BASE64 + "{64}\n)*+" + BASE64 + "{0,63}\n";
    private static final Pattern HEADER =
            Pattern.compile(Pattern.quote(VERSION) + "\n(?:" + STANZA + ")++--- " + BASE64 + "{43}\n");

    private final ReadableByteChannel source;
    private final ByteBuffer start = ByteBuffer.allocate(MAX_HEADER_BYTES + NONCE_BYTES + TAG_BYTES);
    private boolean ended;

    StrictAgeInput(ReadableByteChannel source) throws AgeException, IOException {
        this.source = source;
        while (start.hasRemaining() && !ended) {
            readSource(start);
        }
        start.flip();
        if (start.limit() < headerBytes() + NONCE_BYTES + TAG_BYTES) {
            throw new AgeException("it is cut short after its header");
        }
    }

    private int headerBytes() throws AgeException {
        String text = new String(start.array(), 0, Math.min(start.limit(), MAX_HEADER_BYTES), ISO_8859_1);
        Matcher header = HEADER.matcher(text);
        if (header.lookingAt()) {
            return header.end();
        }
        if (!text.startsWith(VERSION)) {
            throw new AgeException(text.isEmpty() ? "it is empty" : "it is not a binary age file of version 1");
        }
        if (!header.hitEnd()) {
            throw new AgeException("its header is damaged");
        }
        throw new AgeException(
                start.limit() > MAX_HEADER_BYTES
                        ? "its header is longer than " + MAX_HEADER_BYTES + " bytes"
                        : "its header is cut short");
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (!start.hasRemaining()) {
            return readSource(into);
        }
        int count = Math.min(start.remaining(), into.remaining());
        into.put(start.array(), start.position(), count);
        start.position(start.position() + count);
        return count;
    }

    @Override
    public boolean isOpen() {
        return source.isOpen();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    /** The first end is final. Jagged reads on after it, and a named pipe or a growing file may then give more. */
    private int readSource(ByteBuffer into) throws IOException {
        int count = ended ? -1 : source.read(into);
        ended = count < 0;
        return count;
    }
}
