package dev.ntrusves.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.Set;
import picocli.CommandLine.Option;

/** The options that say where a result goes. */
final class Output {
    // Taken as paths, these would lead to the file that the shell has opened, and --force would replace it.
    private static final Set<String> STANDARD_NAMES =
            Set.of(Input.STANDARD, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, not to standard output.")
    Path path = Path.of(Input.STANDARD);

    @Option(
            names = {"-f", "--force"},
            description = "Replace the file if it exists.")
    boolean force;

    /** Writes a result; it may close the channel. */
    interface Content {
        void writeTo(WritableByteChannel channel) throws Failure, IOException, GeneralSecurityException;
    }

    /** Refuses now, before a password is asked for or input is used up, what {@link #write} would refuse. */
    void check(Terminal terminal, boolean binary) throws Failure {
        if (binary && isScreen(terminal)) {
            throw new Failure("the output is binary; name a file with -o, or redirect it");
        }
        if (isStandard() || isDevice()) {
            return;
        }
        if (Files.isDirectory(path)) {
            throw new Failure(path + " is a folder, not a file");
        }
        if (!force && Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw PendingFile.exists(path);
        }
    }

    boolean isScreen(Terminal terminal) {
        return isStandard() && terminal.showsOutput();
    }

    void write(Terminal terminal, PendingFile.Readers readers, byte[] bytes)
            throws Failure, IOException, GeneralSecurityException {
        write(terminal, readers, channel -> writeAll(ByteBuffer.wrap(bytes), channel));
    }

    void write(Terminal terminal, PendingFile.Readers readers, Content content)
            throws Failure, IOException, GeneralSecurityException {
        if (isStandard()) {
            content.writeTo(terminal.output());
        } else if (isDevice()) {
            try (FileChannel device = FileChannel.open(path, StandardOpenOption.WRITE)) {
                content.writeTo(device);
            }
        } else {
            PendingFile.write(path, readers, force, content);
        }
    }

    static void writeAll(ByteBuffer bytes, WritableByteChannel channel) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    private boolean isStandard() {
        return STANDARD_NAMES.contains(path.toString());
    }

    /** A device or a named pipe is written to, never replaced. */
    private boolean isDevice() {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }
}
