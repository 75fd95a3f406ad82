package dev.ntrusves.cli.password;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Where a password comes from: a file, an environment variable or, failing those, the keyboard. Never an argument,
 * which other users can see.
 */
public final class PasswordSource {
    private static final int MAX_FILE_BYTES = 4096;
    private static final Pattern FIRST_LINE = Pattern.compile("\\x{FEFF}?([^\\r\\n]*)");

    private final String option;
    private final Supplier<Optional<Path>> file;
    private final Supplier<Optional<String>> variable;

    /** Declares two options, whose names begin with {@code option}. */
    public PasswordSource(Options options, String option, String fileHelp, String variableHelp) {
        this.option = option;
        file = options.option(option + "-file").label("FILE").help(fileHelp).optional(Path.class);
        variable = options.option(option + "-env")
                .label("VARIABLE")
                .help(variableHelp)
                .optional(String.class);
    }

    /** The same, for a password that is asked for if neither is given. */
    public PasswordSource(Options options, String option, String fileHelp) {
        this(options, option, fileHelp, "Take it from this environment variable. With neither, it is asked for.");
    }

    public boolean isGiven() {
        return file.get().isPresent() || variable.get().isPresent();
    }

    /** Gets the password that protects {@code subject}, only to open it. The caller wipes it. */
    public char[] existing(Terminal terminal, String subject) throws Failure, IOException {
        return get(terminal, subject, false);
    }

    /** Gets a password under which a key will be stored, and which therefore must have arrived as it was typed. */
    public char[] intact(Terminal terminal, String subject) throws Failure, IOException {
        char[] password = get(terminal, subject, true);
        try {
            Mangling.refuse(CharBuffer.wrap(password), "the password for " + subject);
            return password;
        } catch (Failure e) {
            wipe(password);
            throw e;
        }
    }

    /** Gets a password with which to protect {@code subject}; a typed one must be typed twice. */
    public char[] fresh(Terminal terminal, String subject) throws Failure, IOException {
        char[] password = intact(terminal, subject);
        if (password.length == 0) {
            throw new Failure("the password for " + subject + " is empty");
        }
        try {
            if (!isGiven()) {
                confirm(terminal, subject, password);
            }
            return password;
        } catch (Failure | IOException e) {
            wipe(password);
            throw e;
        }
    }

    /** Says why a password did not open a key or a keystore, whichever {@code what} says. */
    public static Failure rejected(char[] password, String what) {
        if (password.length == 0) {
            return new Failure("the password is empty");
        }
        return mangled(password).orElseGet(() -> new Failure("the password is wrong, or the " + what + " is damaged"));
    }

    /** Says how a password shows that it did not arrive as it was typed, if it does. */
    public static Optional<Failure> mangled(char[] password) {
        return Mangling.of(CharBuffer.wrap(password)).map(kind -> kind.failure("the password"));
    }

    public static void wipe(char[] password) {
        Arrays.fill(password, '\0');
    }

    private char[] get(Terminal terminal, String subject, boolean forStoring) throws Failure, IOException {
        Optional<Path> path = file.get();
        Optional<String> name = variable.get();
        if (path.isPresent() && name.isPresent()) {
            throw new Failure("give only one of " + option + "-file and " + option + "-env");
        }
        if (path.isPresent()) {
            return firstLine(new Input(path.get(), terminal), forStoring);
        }
        if (name.isPresent()) {
            return terminal.environment(name.get())
                    .orElseThrow(() -> new Failure("the environment variable that " + option + "-env names is not set"))
                    .toCharArray();
        }
        return ask(terminal, "Password for ", subject);
    }

    private void confirm(Terminal terminal, String subject, char[] password) throws Failure, IOException {
        char[] again = ask(terminal, "Repeat the password for ", subject);
        boolean same = Arrays.equals(password, again);
        wipe(again);
        if (!same) {
            throw new Failure("the two passwords differ");
        }
    }

    private char[] ask(Terminal terminal, String request, String subject) throws Failure, IOException {
        return terminal.askPassword(request + subject + ": ")
                .orElseThrow(() -> new Failure(subject + " needs a password; type it at a terminal, or use " + option
                        + "-file or " + option + "-env"));
    }

    private char[] firstLine(Input input, boolean forStoring) throws Failure, IOException {
        byte[] bytes = read(input);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        try {
            if (UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()) {
                throw new Failure(input.name() + " is not UTF-8 text");
            }
            text.flip();
            // In UTF-16 the only NUL may be the second half of the line end.
            if (forStoring && Mangling.WIDE.isIn(text)) {
                throw Mangling.WIDE.failure(input.name());
            }
            MatchResult line = FIRST_LINE.matcher(text).results().findFirst().orElseThrow();
            return Arrays.copyOfRange(text.array(), line.start(1), line.end(1));
        } finally {
            Wipe.wipe(bytes);
            wipe(text.array());
        }
    }

    private byte[] read(Input input) throws Failure, IOException {
        try {
            return input.read(MAX_FILE_BYTES, "a password file");
        } catch (FileSystemException e) {
            // What was given as the name may be the password itself.
            throw new Failure("cannot read the file that " + option + "-file names", e);
        }
    }
}
