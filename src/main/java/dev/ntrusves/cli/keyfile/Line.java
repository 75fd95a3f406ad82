package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.cli.io.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A line of a text file, without its comment and the space around it. It is a view of the file's bytes, since a String
 * of a private key could not be wiped.
 */
final class Line implements CharSequence {
    /** With the no-break space of a pasted text, and the byte-order mark that each joined file may bring. */
    private static final List<byte[]> SPACES = Stream.of(" ", "\t", "\f", "\u00a0", "\ufeff")
            .map(space -> space.getBytes(UTF_8))
            .toList();

    private static final Pattern RECIPIENT = Pattern.compile("age1ntru1\\w{64}", Pattern.CASE_INSENSITIVE);
    private static final Pattern GLUED_RECIPIENT = Pattern.compile("[^\\s#]" + RECIPIENT, Pattern.CASE_INSENSITIVE);

    private final byte[] file;
    private final int number;
    private final int from;
    private final int to;

    private Line(byte[] file, int number, int from, int to) {
        this.file = file;
        this.number = number;
        this.from = from;
        this.to = to;
    }

    /** Returns the lines that are not blank. Each test here has one outcome for all the characters of a key. */
    static List<Line> split(byte[] file) throws Failure {
        List<Line> lines = new ArrayList<>();
        for (int start = 0, number = 1; start < file.length; number++) {
            int end = start;
            while (end < file.length && file[end] != '\n' && file[end] != '\r') {
                end++;
            }
            int comment = start;
            while (comment < end && file[comment] != '#') {
                comment++;
            }
            Line line = stripped(file, number, start, comment);
            checkComment(line, new Line(file, number, comment, end));
            if (line.length() > 0) {
                lines.add(line);
            }
            boolean crlf = end + 1 < file.length && file[end] == '\r' && file[end + 1] == '\n';
            start = end + (crlf ? 2 : 1);
        }
        return lines;
    }

    /** Joining two lists hides a key if the first ends in a comment with no line end. */
    private static void checkComment(Line entry, Line comment) throws Failure {
        Pattern hidden = AgeLine.RECIPIENT.begins(entry) ? RECIPIENT : GLUED_RECIPIENT;
        if (hidden.matcher(comment).find()) {
            throw new Failure("line " + entry.number + ": its comment runs into a public key;"
                    + " put that key on a line of its own, after '# ' if it is not meant");
        }
    }

    static boolean hasComment(byte[] file) {
        return IntStream.range(0, file.length).anyMatch(i -> file[i] == '#');
    }

    private static Line stripped(byte[] file, int number, int start, int end) {
        int from = end;
        int to = end;
        for (int i = start; i < end; ) {
            int space = spaceAt(file, i, end);
            if (space == 0) {
                from = Math.min(from, i);
                to = i + 1;
            }
            i += Math.max(space, 1);
        }
        return new Line(file, number, from, to);
    }

    private static int spaceAt(byte[] file, int at, int end) {
        for (byte[] space : SPACES) {
            int same = 0;
            while (same < space.length && at + same < end && file[at + same] == space[same]) {
                same++;
            }
            if (same == space.length) {
                return same;
            }
        }
        return 0;
    }

    int number() {
        return number;
    }

    /** Returns a copy, which the caller wipes. */
    byte[] bytes() {
        return Arrays.copyOfRange(file, from, to);
    }

    @Override
    public int length() {
        return to - from;
    }

    @Override
    public char charAt(int index) {
        return (char) (file[from + index] & 0xff);
    }

    @Override
    public Line subSequence(int start, int end) {
        return new Line(file, number, from + start, from + end);
    }

    @Override
    public String toString() {
        return new String(file, from, length(), ISO_8859_1);
    }
}
