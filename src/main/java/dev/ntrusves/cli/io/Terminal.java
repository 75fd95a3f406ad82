package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.Optional;

/** All that a command sees of its process. */
public interface Terminal {
    ReadableByteChannel input();

    WritableByteChannel output();

    /** A path that leads to whatever standard input reads. It need not exist. */
    Path inputPath();

    /** The same for standard output. */
    Path outputPath();

    /** Returns only if no signal is about to end the process. It takes some milliseconds. */
    void awaitSignals() throws IOException;

    /** Writes to standard error. */
    void printError(String text);

    /** Whether standard output goes to a person's screen. */
    boolean showsOutput();

    /** Whether standard error does. */
    boolean showsErrors();

    Optional<String> environment(String variable);

    /** Asks for a password without echoing it. The result is empty if there is nobody to ask. */
    Optional<char[]> askPassword(String prompt) throws IOException;

    /** Writes one line to standard error. */
    default void report(String message) {
        printError("ntrusves: " + printable(message) + System.lineSeparator());
    }

    /** A message may quote a file or its name, whose control characters must not steer the screen or reorder it. */
    static String printable(String message) {
        return message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+", " ");
    }

    /** Whether the real path of a device is that of a terminal. */
    static boolean isScreen(Path device) {
        String name = device.toString();
        return name.startsWith("/dev/pts/") || name.startsWith("/dev/tty") || name.equals("/dev/console");
    }
}
