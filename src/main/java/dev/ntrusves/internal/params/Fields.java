package dev.ntrusves.internal.params;

import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;

/** The {@code field = value} lines of a parameter file. Letter case is free, and {@code #} starts a comment. */
public final class Fields {
    private static final int MAX_QUOTED = 70;

    private final String file;
    private final Map<String, Line> lines = new LinkedHashMap<>();

    private record Line(String field, String value) {}

    public Fields(String file, String text) throws InvalidAlgorithmParameterException {
        this.file = file;
        if (text.indexOf(0) >= 0) {
            throw new InvalidAlgorithmParameterException(file + ": not a text file in UTF-8");
        }
        for (String line : contentLines(text)) {
            int equals = line.indexOf('=');
            if (equals <= 0) {
                // The line is not quoted, since the file may be a key or a password that was given by mistake.
                long number = text.lines()
                                .takeWhile(other -> !contentLines(other).contains(line))
                                .count()
                        + 1;
                throw new InvalidAlgorithmParameterException(file + ": line " + number + ": expected field = value");
            }
            String field = line.substring(0, equals).strip();
            if (lines.put(key(field), new Line(field, line.substring(equals + 1).strip())) != null) {
                throw refuse(quote(field), "given twice");
            }
        }
    }

    /** Returns the lines that say something, without their comments or a byte order mark. */
    static List<String> contentLines(String text) {
        List<String> content = new ArrayList<>();
        for (String line : split(text.replace("\uFEFF", "").replace('\u00A0', ' '), "\r\n")) {
            int comment = line.indexOf('#');
            String said = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (!said.isEmpty()) {
                content.add(said);
            }
        }
        return content;
    }

    /** Splits at runs of the delimiters. {@code String.split} would start the regex engine in a cold JVM. */
    static List<String> split(String text, String delimiters) {
        List<String> parts = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text, delimiters); tokens.hasMoreTokens(); ) {
            parts.add(tokens.nextToken());
        }
        return parts;
    }

    /** Refuses any other field. This comes before reading them, so that a misspelling is not reported as a gap. */
    void allowOnly(List<String> known) throws InvalidAlgorithmParameterException {
        Map<String, Line> unknown = new LinkedHashMap<>(lines);
        for (String field : known) {
            unknown.remove(key(field));
        }
        if (!unknown.isEmpty()) {
            String field = unknown.values().iterator().next().field();
            throw refuse(quote(field), "unknown field; this scheme has " + String.join(", ", known));
        }
    }

    public String text(String field) throws InvalidAlgorithmParameterException {
        Line line = lines.get(key(field));
        if (line == null || line.value().isEmpty()) {
            throw refuse(field, "missing");
        }
        return line.value();
    }

    /** Returns the choice that the field spells, with or without its hyphens and spaces. */
    public String choice(String field, List<String> choices) throws InvalidAlgorithmParameterException {
        String value = text(field);
        for (String choice : choices) {
            if (squeeze(choice).equalsIgnoreCase(squeeze(value))) {
                return choice;
            }
        }
        throw refuse(field, "must be one of " + String.join(", ", choices) + ", got " + quote(value));
    }

    public int number(String field, int min, int max) throws InvalidAlgorithmParameterException {
        return parse(field, text(field), min, max);
    }

    int powerOfTwo(String field, int min, int max) throws InvalidAlgorithmParameterException {
        int value = number(field, min, max);
        if (Integer.bitCount(value) != 1) {
            throw refuse(field, "must be a power of two, got " + value);
        }
        return value;
    }

    int prime(String field, int min, int max) throws InvalidAlgorithmParameterException {
        int value = number(field, min, max);
        for (int divisor = 2; divisor * divisor <= value; divisor++) {
            if (value % divisor == 0) {
                throw refuse(field, "must be a prime, got " + value);
            }
        }
        return value;
    }

    List<Integer> numbers(String field, int min, int max) throws InvalidAlgorithmParameterException {
        List<Integer> numbers = new ArrayList<>();
        for (String value : split(text(field), ", \t")) {
            numbers.add(parse(field, value, min, max));
        }
        return List.copyOf(numbers);
    }

    public InvalidAlgorithmParameterException refuse(String field, String reason) {
        return new InvalidAlgorithmParameterException(file + ": " + field + ": " + reason);
    }

    /** Quotes a piece of the file for a one-line message, which a wrong file must not flood or garble. */
    static String quote(String text) {
        String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    private int parse(String field, String value, int min, int max) throws InvalidAlgorithmParameterException {
        int number;
        try {
            number = Integer.parseInt(value);
        } catch (NumberFormatException e) {
            throw refuse(field, "must be a whole number from " + min + " to " + max + ", got " + quote(value));
        }
        if (number < min || number > max) {
            throw refuse(field, "must be from " + min + " to " + max + ", got " + number);
        }
        return number;
    }

    private static String squeeze(String text) {
        return text.replace("-", "").replace(" ", "");
    }

    private static String key(String field) {
        return field.toLowerCase(Locale.ROOT);
    }
}
