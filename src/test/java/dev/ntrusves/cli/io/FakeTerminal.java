package dev.ntrusves.cli.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A process in memory. */
public final class FakeTerminal implements Terminal {
    private static final Path NOWHERE = Path.of("no such file");

    public final Map<String, String> variables = new HashMap<>();
    public final Deque<String> typed = new ArrayDeque<>();
    public final ByteArrayOutputStream out = new ByteArrayOutputStream();
    public final StringBuilder errors = new StringBuilder();
    public ReadableByteChannel in = Channels.newChannel(InputStream.nullInputStream());
    public WritableByteChannel sink;
    public Path inputPath = NOWHERE;
    public Path outputPath = NOWHERE;
    public boolean screen;
    public boolean signalled;

    @Override
    public ReadableByteChannel input() {
        return in;
    }

    @Override
    public WritableByteChannel output() {
        return sink != null ? sink : Channels.newChannel(out);
    }

    @Override
    public Path inputPath() {
        return inputPath;
    }

    @Override
    public Path outputPath() {
        return outputPath;
    }

    @Override
    public void awaitSignals() throws IOException {
        if (signalled) {
            throw new IOException("signalled");
        }
    }

    @Override
    public void printError(String text) {
        errors.append(text);
    }

    @Override
    public boolean showsOutput() {
        return screen;
    }

    @Override
    public boolean showsErrors() {
        return screen;
    }

    @Override
    public Optional<String> environment(String variable) {
        return Optional.ofNullable(variables.get(variable));
    }

    @Override
    public Optional<char[]> askPassword(String prompt) {
        return Optional.ofNullable(typed.poll()).map(String::toCharArray);
    }
}
