package dev.ntrusves.cli.io;

import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A file to read, or standard input if its name is {@code -}. */
public record Input(Path path, Terminal terminal) {
    public static final String STANDARD = "-";

    public static Failure usedTwice() {
        return new Failure("standard input can hold only one thing: the data, a key or a password");
    }

    public boolean isStandard() {
        return Descriptor.isStandard(path, Descriptor.INPUT);
    }

    public String name() {
        return isStandard() ? "standard input" : path.toString();
    }

    /** A path that leads to what is read. */
    Path source() {
        return isStandard() ? terminal.inputPath() : path;
    }

    /** Whether the shell has already read some of a regular file. */
    boolean startsMidway() throws IOException {
        return isStandard() && terminal.input() instanceof FileChannel file && file.position() > 0;
    }

    ReadableByteChannel open() throws Failure, IOException {
        Path source = source();
        if (Descriptor.namedBy(source).isPresent() && Descriptor.leadsToTheJvm(source)) {
            throw new Failure(name() + " is not open; is a redirection missing?");
        }
        if (Files.isDirectory(source)) {
            throw new Failure(name() + " is a folder, not a file");
        }
        ReadableByteChannel channel = isStandard() ? terminal.input() : FileChannel.open(path);
        // The first reader of standard input takes all of it, and closes it.
        if (!channel.isOpen()) {
            throw usedTwice();
        }
        return Files.isRegularFile(source) ? channel : new PipedInput(channel, terminal);
    }

    /** Opens the input with a progress bar, if somebody is watching and the bar would not mix with the output. */
    public ReadableByteChannel openWithProgress(Output output) throws Failure, IOException {
        if (!terminal.showsErrors() || output.isScreen(terminal)) {
            return open();
        }
        long size = !isStandard() && Files.isRegularFile(path) ? Files.size(path) : 0;
        return new ProgressBar(open(), size, terminal);
    }

    /** Reads it all, unless it is longer than {@code what} can be. */
    public byte[] read(int limit, String what) throws Failure, IOException {
        return within(limit, what, readStart(limit + 1));
    }

    /** Returns what was read of it, or wipes and refuses that if it is longer than {@code what} can be. */
    public byte[] within(int limit, String what, byte[] content) throws Failure {
        if (content.length > limit) {
            Wipe.wipe(content);
            throw new Failure(name() + " is too long: " + what + " has at most " + limit + " bytes");
        }
        return content;
    }

    /** Reads its first bytes, or all of it if it is shorter. */
    public byte[] readStart(int length) throws Failure, IOException {
        // Not through an InputStream, which would ask a pipe for its position.
        ByteBuffer buffer = ByteBuffer.allocate(length);
        try (ReadableByteChannel channel = open()) {
            int count = 0;
            while (count >= 0 && buffer.hasRemaining()) {
                count = channel.read(buffer);
            }
            return Arrays.copyOf(buffer.array(), buffer.position());
        } finally {
            Wipe.wipe(buffer.array());
        }
    }
}
