package dev.ntrusves.cli.plugin;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.keyfile.Alphabet;
import dev.ntrusves.internal.ct.Wipe;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Stanzas to and from the client, through buffers that closing wipes. A {@link Failure} means that the client broke the
 * format or a limit, after which nothing more can be read. No failure quotes what was sent.
 */
final class Connection implements AutoCloseable {
    static final int MAX_LINE_BYTES = 1 << 17;
    static final int MAX_BODY_BYTES = 1 << 18;
    private static final int MAX_TOTAL_BYTES = 1 << 23;
    static final int MAX_COMMANDS = 1 << 12;

    private static final Alphabet BASE64 =
            new Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    private static final String ARROW = "-> ";
    private static final int COLUMNS = 64;

    private final ReadableByteChannel in;
    private final WritableByteChannel out;
    private final ByteBuffer received = ByteBuffer.allocate(1 << 13).flip();
    private final ByteBuffer line = ByteBuffer.allocate(MAX_LINE_BYTES);
    private final ByteBuffer body = ByteBuffer.allocate(MAX_BODY_BYTES);
    private int total;

    /** What a state machine does with each command of the first phase. The command is wiped afterwards. */
    interface Handler {
        void accept(Command command) throws Failure;
    }

    Connection(ReadableByteChannel in, WritableByteChannel out) {
        this.in = in;
        this.out = out;
    }

    /** Reads the first phase, up to its {@code done}. */
    void receive(Handler handler) throws Failure, IOException {
        for (int count = 0; count <= MAX_COMMANDS; count++) {
            try (Command command = read()) {
                if (command.name.equals("done")) {
                    return;
                }
                handler.accept(command);
            }
        }
        throw new Failure("the client sent more than " + MAX_COMMANDS + " commands");
    }

    /** Sends a command and awaits the reply. The plugin asks for nothing, so {@code fail} or any other will do. */
    void request(String words, byte[] content) throws Failure, IOException {
        send(words, content);
        read().close();
    }

    void request(String words, String text) throws Failure, IOException {
        request(words, text.getBytes(UTF_8));
    }

    void send(String words, byte[] content) throws IOException {
        byte[] head = (ARROW + words + "\n").getBytes(US_ASCII);
        byte[] text = BASE64.split(content);
        BASE64.spell(text);
        ByteBuffer stanza = ByteBuffer.allocate(head.length + text.length + text.length / COLUMNS + 1);
        try {
            stanza.put(head);
            for (int from = 0; from <= text.length; from += COLUMNS) {
                stanza.put(text, from, Math.min(COLUMNS, text.length - from)).put((byte) '\n');
            }
            Output.writeAll(stanza.flip(), out);
        } finally {
            Wipe.wipe(text);
            Wipe.wipe(stanza.array());
        }
    }

    private Command read() throws Failure, IOException {
        List<byte[]> words = new ArrayList<>();
        try {
            readWords(words);
            return new Command(new String(words.get(0), US_ASCII), words.subList(1, words.size()), readBody());
        } catch (Failure | IOException e) {
            Wipe.wipeAll(words);
            throw e;
        }
    }

    private void readWords(List<byte[]> words) throws Failure, IOException {
        int length = readLine();
        byte[] text = line.array();
        if (length < ARROW.length() || !new String(text, 0, ARROW.length(), US_ASCII).equals(ARROW)) {
            throw malformed("first line");
        }
        for (int start = ARROW.length(), end = start; start <= length; start = ++end) {
            while (end < length && text[end] >= '!' && text[end] <= '~') {
                end++;
            }
            if (end == start || (end < length && text[end] != ' ')) {
                throw malformed("first line");
            }
            words.add(Arrays.copyOfRange(text, start, end));
        }
    }

    private byte[] readBody() throws Failure, IOException {
        body.clear();
        int length;
        do {
            length = readLine();
            if (length > COLUMNS) {
                throw malformed("body");
            }
            byte[] digits = Arrays.copyOf(line.array(), length);
            Optional<byte[]> decoded = BASE64.read(digits) ? BASE64.join(digits, length) : Optional.empty();
            Wipe.wipe(digits);
            byte[] bytes = decoded.orElseThrow(() -> malformed("body"));
            try {
                if (bytes.length > body.remaining()) {
                    throw tooLong("a body of ", MAX_BODY_BYTES);
                }
                body.put(bytes);
            } finally {
                Wipe.wipe(bytes);
            }
        } while (length == COLUMNS);
        return Arrays.copyOf(body.array(), body.position());
    }

    /** Returns the length of the line, without its line feed. */
    private int readLine() throws Failure, IOException {
        line.clear();
        for (byte next = readByte(); next != '\n'; next = readByte()) {
            if (!line.hasRemaining()) {
                throw tooLong("a line of ", MAX_LINE_BYTES);
            }
            line.put(next);
        }
        return line.position();
    }

    private byte readByte() throws Failure, IOException {
        if (++total > MAX_TOTAL_BYTES) {
            throw tooLong("", MAX_TOTAL_BYTES);
        }
        while (!received.hasRemaining()) {
            if (in.read(received.clear()) < 0) {
                throw new EOFException("the client closed the connection");
            }
            received.flip();
        }
        return received.get();
    }

    private static Failure malformed(String part) {
        return new Failure("the client sent a command with a malformed " + part);
    }

    private static Failure tooLong(String what, int limit) {
        return new Failure("the client sent " + what + "more than " + limit + " bytes");
    }

    @Override
    public void close() {
        Wipe.wipe(received.array());
        Wipe.wipe(line.array());
        Wipe.wipe(body.array());
    }
}
