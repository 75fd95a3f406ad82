package dev.ntrusves.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.SystemTerminal;
import dev.ntrusves.cli.io.Terminal;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.security.InvalidKeyException;

/** The entry point. age starts it anew for every key, so it does without the tool's command-line parser. */
public final class Plugin {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;
    private static final String NAME = "age-plugin-ntru";
    private static final String OPTION = "--age-plugin=";
    private static final String WRAPPING = OPTION + "recipient-v1";
    private static final String UNWRAPPING = OPTION + "identity-v1";
    private static final String USAGE = """
            age-plugin-ntru lets age use NTRU keys of the built-in sets. Put it on the PATH, and age starts it:

              ntrusves keygen --set ntruhps2048677x25519 --format age -o identity.txt
              ntrusves pubkey identity.txt --format age -o recipient.txt
              age -R recipient.txt -o note.age note.txt
              age -d -i identity.txt note.age
            """;

    private Plugin() {}

    public static void main(String[] args) {
        System.exit(run(new SystemTerminal(), args));
    }

    /** Runs one session and returns its exit status, which is 0 even if the session reported an error to the client. */
    static int run(Terminal terminal, String... args) {
        String argument = args.length == 1 ? args[0] : "";
        try {
            if (argument.equals(WRAPPING) || argument.equals(UNWRAPPING)) {
                serve(terminal.input(), terminal.output(), argument.equals(WRAPPING));
                return 0;
            }
            if (argument.equals("--help") || argument.equals("-h")) {
                Output.writeAll(UTF_8.encode(USAGE), terminal.output());
                return 0;
            }
        } catch (Failure | IOException | InvalidKeyException e) {
            report(terminal, Failure.describe(e));
            return FAILED;
        }
        if (argument.startsWith(OPTION)) {
            report(terminal, "unknown state machine; this plugin has recipient-v1 and identity-v1");
        } else {
            terminal.printError(USAGE);
        }
        return MISUSED;
    }

    /** Runs one state machine: recipient-v1 if it {@code wraps}, else identity-v1. */
    public static void serve(ReadableByteChannel in, WritableByteChannel out, boolean wraps)
            throws Failure, IOException, InvalidKeyException {
        try (Connection connection = new Connection(in, out)) {
            try (StateMachine machine = wraps ? new Wrapping(connection) : new Unwrapping(connection)) {
                machine.run();
            } catch (Failure | InvalidKeyException e) {
                // age hides a plugin's standard error. No reply is awaited, since the input is out of step.
                connection.send("error internal", Failure.describe(e).getBytes(UTF_8));
                connection.send("done", new byte[0]);
                throw e;
            }
            // Only now that the keys are wiped: age ends the process as soon as it has read this.
            connection.send("done", new byte[0]);
        }
    }

    private static void report(Terminal terminal, String message) {
        terminal.printError(NAME + ": " + message + System.lineSeparator());
    }
}
