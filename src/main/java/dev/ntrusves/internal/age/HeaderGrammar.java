package dev.ntrusves.internal.age;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks the spelling of a header before Jagged reads it.
 *
 * <p>Jagged verifies the MAC of the header as it would write it, not as it read it, so whatever its parser overlooks is
 * not authenticated: a space after an argument, or a missing {@code ---}. The format's grammar allows each header one
 * spelling, which makes the two the same.
 */
final class HeaderGrammar {
    static final int MAX_BYTES = 64 * 1024;
    static final String VERSION = "age-encryption.org/v1";

    private static final String BASE64 = "[A-Za-z0-9+/]";

    // The ABNF of c2sp.org/age. The loops are possessive, since any other kind would take a stack frame for each turn.
    private static final String STANZA = "->(?: [!-~]++)++\n(?:" + BASE64 + "{64}\n)*+" + BASE64 + "{0,63}\n";
    private static final Pattern HEADER =
            Pattern.compile(Pattern.quote(VERSION) + "\n(?:" + STANZA + ")++--- " + BASE64 + "{43}\n");

    private HeaderGrammar() {}

    /** Returns the length of the header with which a file begins. */
    static int length(FileStart start) throws AgeException {
        String text = start.text();
        Matcher header = HEADER.matcher(text).region(0, Math.min(text.length(), MAX_BYTES));
        if (header.lookingAt()) {
            return header.end();
        }
        if (!text.startsWith(VERSION)) {
            throw new AgeException(
                    text.isEmpty()
                            ? "The file is empty"
                            : "The file is not an age file of version 1, in binary or as ASCII text");
        }
        if (!header.hitEnd()) {
            throw new AgeException("The file's header is damaged");
        }
        throw new AgeException(
                text.length() > MAX_BYTES
                        ? "The file's header is longer than " + MAX_BYTES + " bytes"
                        : "The file's header is cut short");
    }
}
