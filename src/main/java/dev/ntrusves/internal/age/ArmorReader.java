package dev.ntrusves.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.pack.Buffers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the armor off a file. As the format demands, it allows only one spelling of the Base64, and only white space
 * around the block. Lines may end in LF, CRLF or CR, and an editor may have put a byte-order mark first.
 */
final class ArmorReader extends InputStream {
    private static final Pattern BLANK_START = Pattern.compile("(?:\u00ef\u00bb\u00bf)?\\s*+");
    private static final int MAX_BLANKS_AT_END = 64 * 1024;
    private static final int LINE_BYTES = Armor.LINE_LENGTH / 4 * 3;

    private final InputStream source;
    private final byte[] text = new byte[16 * 1024];
    private int position;
    private int limit;
    private boolean afterCarriageReturn;

    private final byte[] line = new byte[Armor.LINE_LENGTH];
    private long lineNumber;
    private final byte[] lineBytes = new byte[LINE_BYTES];
    private final ByteBuffer decoded = ByteBuffer.wrap(lineBytes, 0, 0);
    private boolean ended;

    private ArmorReader(InputStream source) {
        this.source = source;
    }

    /** Whether the text has armor, or something that was meant to be it, and no binary header before that. */
    static boolean isIn(String start) {
        return !start.startsWith(HeaderGrammar.VERSION)
                && Pattern.compile("BEGIN AGE ENCRYPTED FILE", Pattern.CASE_INSENSITIVE)
                        .matcher(start)
                        .find();
    }

    static ArmorReader of(FileStart start) throws IOException {
        String text = start.text();
        Matcher blanks = BLANK_START.matcher(text);
        int begin = blanks.lookingAt() ? blanks.end() : 0;
        if (!text.startsWith(Armor.BEGIN, begin)) {
            throw new AgeException("The file's armor must begin with " + Armor.BEGIN + ", with no text before it");
        }
        ArmorReader reader = new ArmorReader(start.from(begin + Armor.BEGIN.length()));
        if (reader.readLine() != 0) {
            throw reader.damaged("has spaces or text after its dashes");
        }
        return reader;
    }

    @Override
    public int read() throws IOException {
        return fill() ? Byte.toUnsignedInt(decoded.get()) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, decoded.remaining());
        decoded.get(into, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        if (!decoded.hasRemaining() && !ended) {
            decodeLine();
        }
        return decoded.hasRemaining();
    }

    private void decodeLine() throws IOException {
        int length = readLine();
        if (isEnd(length)) {
            finish();
            return;
        }
        if (length == 0) {
            throw damaged("is empty");
        }
        byte[] encoded = length == line.length ? line : Arrays.copyOf(line, length);
        int count;
        try {
            count = Base64.getDecoder().decode(encoded, lineBytes);
        } catch (IllegalArgumentException e) {
            throw damaged("is not Base64");
        }
        Buffers.setPosition(decoded, 0);
        Buffers.setLimit(decoded, count);
        if (count < LINE_BYTES) {
            if (!Arrays.equals(encoded, Base64.getEncoder().encode(Arrays.copyOf(lineBytes, count)))) {
                throw damaged("has the wrong length or padding");
            }
            if (!isEnd(readLine())) {
                throw damaged("follows a short line, but is not " + Armor.END);
            }
            finish();
        }
    }

    /** Reads a line without its end, and returns its length. The END line stops at its last dash. */
    private int readLine() throws IOException {
        lineNumber++;
        int length = 0;
        int next = nextByte();
        if (afterCarriageReturn && next == '\n') {
            next = nextByte();
        }
        while (next != '\n' && next != '\r') {
            if (next < 0) {
                throw new AgeException("The file is cut short: its armor has no END line");
            }
            if (length == line.length) {
                throw damaged("has more than " + line.length + " characters, counting spaces");
            }
            line[length++] = (byte) next;
            if (next == '-' && isEnd(length)) {
                break;
            }
            next = nextByte();
        }
        afterCarriageReturn = next == '\r';
        return length;
    }

    private boolean isEnd(int length) {
        return length == Armor.END.length() && new String(line, 0, length, US_ASCII).equals(Armor.END);
    }

    private void finish() throws IOException {
        int count = 0;
        for (int next = nextByte(); next >= 0; next = nextByte()) {
            if (" \t\n\u000b\f\r".indexOf(next) < 0 || ++count > MAX_BLANKS_AT_END) {
                throw new AgeException("The file has text after the END line of its armor");
            }
        }
        ended = true;
    }

    private int nextByte() throws IOException {
        while (position == limit) {
            position = 0;
            limit = source.read(text);
        }
        return limit < 0 ? -1 : Byte.toUnsignedInt(text[position++]);
    }

    private AgeException damaged(String fault) {
        return new AgeException("The file's armor is damaged: line " + lineNumber + " of the block " + fault);
    }
}
