package dev.ntrusves.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;

/** A file to read, or standard input if its name is {@code -}. */
record Input(Path path, Terminal terminal) {
    static final String STANDARD = "-";

    private static final Set<String> STANDARD_NAMES = Set.of(STANDARD, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0");

    /** For paths that others open, and whose absence they would report late or obscurely. */
    static Path existing(Path path) throws NoSuchFileException {
        if (Files.notExists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return path;
    }

    boolean isStandard() {
        return STANDARD_NAMES.contains(path.toString());
    }

    String name() {
        return isStandard() ? "standard input" : path.toString();
    }

    ReadableByteChannel open() throws Failure, IOException {
        if (isStandard()) {
            // Its first reader takes all of it, and closes it.
            if (!terminal.input().isOpen()) {
                throw new Failure("standard input can hold only one thing: the data, a key or a password");
            }
            return terminal.input();
        }
        if (Files.isDirectory(path)) {
            throw new Failure(path + " is a folder, not a file");
        }
        return FileChannel.open(path);
    }

    /** Opens the input with a progress bar, if somebody is watching and the bar would not mix with the output. */
    ReadableByteChannel openWithProgress(Output output) throws Failure, IOException {
        if (!terminal.showsErrors() || output.isScreen(terminal)) {
            return open();
        }
        long size = !isStandard() && Files.isRegularFile(path) ? Files.size(path) : 0;
        return new ProgressBar(open(), size, terminal);
    }

    /** Reads it all, unless it is longer than {@code what} can be. */
    byte[] read(int limit, String what) throws Failure, IOException {
        try (ReadableByteChannel channel = open()) {
            // Not through an InputStream, which would ask a pipe for its position.
            ByteBuffer buffer = ByteBuffer.allocate(limit + 1);
            while (channel.read(buffer) >= 0) {
                if (!buffer.hasRemaining()) {
                    throw new Failure(name() + " is too long: " + what + " has at most " + limit + " bytes");
                }
            }
            byte[] content = Arrays.copyOf(buffer.array(), buffer.position());
            Arrays.fill(buffer.array(), (byte) 0);
            return content;
        }
    }
}
