package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a password comes from: a file, an environment variable or, failing those, the keyboard. Never an argument,
 * which other users can see.
 *
 * @param option what the names of the two options begin with
 */
record PasswordSource(
        String option, @Nullable Path file, @Nullable String variable) {
    private static final int MAX_FILE_BYTES = 4096;

    boolean isGiven() {
        return file != null || variable != null;
    }

    /** Gets the password that protects {@code subject}. The caller wipes it. */
    char[] existing(Terminal terminal, String subject) throws Failure, IOException {
        if (file != null && variable != null) {
            throw new Failure("give only one of " + option + "-file and " + option + "-env");
        }
        if (file != null) {
            return firstLine(new Input(file, terminal));
        }
        if (variable != null) {
            return terminal.environment(variable)
                    .orElseThrow(() -> new Failure("the environment variable that " + option + "-env names is not set"))
                    .toCharArray();
        }
        return ask(terminal, "Password for ", subject);
    }

    /** Gets a password with which to protect {@code subject}; a typed one must be typed twice. */
    char[] fresh(Terminal terminal, String subject) throws Failure, IOException {
        char[] password = existing(terminal, subject);
        if (password.length == 0) {
            throw new Failure("the password for " + subject + " is empty");
        }
        // What Java puts for bytes that the locale cannot decode; the key would be locked with another password.
        if (CharBuffer.wrap(password).chars().anyMatch(c -> c == '\uFFFD')) {
            throw new Failure("the password is not valid text in this locale; use " + option + "-file");
        }
        if (!isGiven()) {
            char[] again = ask(terminal, "Repeat the password for ", subject);
            boolean same = Arrays.equals(password, again);
            wipe(again);
            if (!same) {
                wipe(password);
                throw new Failure("the two passwords differ");
            }
        }
        return password;
    }

    static void wipe(char[] password) {
        Arrays.fill(password, '\0');
    }

    private char[] ask(Terminal terminal, String request, String subject) throws Failure, IOException {
        return terminal.askPassword(request + subject + ": ")
                .orElseThrow(() -> new Failure(subject + " needs a password; type it at a terminal, or use " + option
                        + "-file or " + option + "-env"));
    }

    private static char[] firstLine(Input input) throws Failure, IOException {
        byte[] bytes = input.read(MAX_FILE_BYTES, "a password file");
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.replaceFirst("^\uFEFF", "")
                    .lines()
                    .findFirst()
                    .orElse("")
                    .toCharArray();
        } catch (CharacterCodingException e) {
            throw new Failure(input.name() + " is not UTF-8 text");
        } finally {
            Arrays.fill(bytes, (byte) 0);
        }
    }
}
