package dev.ntrusves.cli;

import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Optional;

/** All that a command sees of its process. */
interface Terminal {
    ReadableByteChannel input();

    WritableByteChannel output();

    /** Writes to standard error. */
    void printError(String text);

    /** Whether standard output goes to a person's screen. */
    boolean showsOutput();

    /** Whether standard error does. */
    boolean showsErrors();

    Optional<String> environment(String variable);

    /** Asks for a password without echoing it. The result is empty if there is nobody to ask. */
    Optional<char[]> askPassword(String prompt) throws IOException;

    /** Writes one line to standard error. It may quote a file, whose control characters must not reach the screen. */
    default void report(String message) {
        printError("ntrusves: " + message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ") + System.lineSeparator());
    }
}
