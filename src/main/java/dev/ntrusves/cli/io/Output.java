package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.function.Supplier;

/** The options that say where a result goes. */
public final class Output {
    private final Supplier<Path> path;
    private final Supplier<Boolean> force;

    public Output(Options options) {
        path = options.option("-o", "--output")
                .label("FILE")
                .help("Write to this file, not to standard output.")
                .value(Path.class, Path.of(Input.STANDARD));
        force = options.option("-f", "--force")
                .help("Replace the file if it exists.")
                .flag();
    }

    private Output() {
        path = () -> Path.of(Input.STANDARD);
        force = () -> false;
    }

    /** Standard output, for a command that has no such options. */
    public static Output standard() {
        return new Output();
    }

    /** Writes a result; it may close the channel. */
    public interface Content {
        void writeTo(WritableByteChannel channel) throws Failure, IOException, GeneralSecurityException;
    }

    /**
     * Refuses to write over, or into, a file that the command reads.
     *
     * @param role what the command line calls the input
     * @param rewritable whether the result may take the file's place, once it is complete
     */
    public void spare(Input input, String role, boolean rewritable) throws Failure, IOException {
        if (!overlaps(input)) {
            return;
        }
        boolean replaces = !isStandard() && !isDevice();
        if (!(rewritable && replaces) || input.startsMidway()) {
            throw new Failure(
                    "the output is the same file as " + input.name() + ", which is read as " + role + "; name another");
        }
    }

    public boolean overlaps(Input input) throws IOException {
        return FileIdentity.same(isStandard() ? input.terminal().outputPath() : path.get(), input.source());
    }

    /** Refuses now, before a password is asked for or input is used up, what {@link #write} would refuse. */
    public void check(Terminal terminal, boolean binary) throws Failure, IOException {
        if (binary && isScreen(terminal)) {
            throw new Failure(TextOnly.REFUSAL);
        }
        if (isStandard()) {
            return;
        }
        // Opening it by name would succeed even if the descriptor is one that the JVM reads.
        Optional<Descriptor> descriptor = Descriptor.namedBy(path.get());
        if (descriptor.isPresent() && !descriptor.get().isOpenForWriting()) {
            throw new Failure(path.get() + " is not open for writing; is a redirection missing?");
        }
        if (!isDevice()) {
            PendingFile.check(path.get(), force.get());
        }
    }

    boolean isScreen(Terminal terminal) throws IOException {
        if (isStandard()) {
            return terminal.showsOutput();
        }
        return isDevice()
                && FileIdentity.isCharacterDevice(path.get())
                && Terminal.isScreen(path.get().toRealPath());
    }

    public void write(Terminal terminal, PendingFile.Readers readers, byte[] bytes)
            throws Failure, IOException, GeneralSecurityException {
        write(terminal, readers, channel -> writeAll(ByteBuffer.wrap(bytes), channel));
    }

    public void write(Terminal terminal, PendingFile.Readers readers, Content content)
            throws Failure, IOException, GeneralSecurityException {
        if (isStandard()) {
            stream(terminal, content, terminal.output());
        } else if (isDevice()) {
            try (FileChannel device = FileChannel.open(path.get(), StandardOpenOption.WRITE)) {
                stream(terminal, content, device);
            }
        } else {
            PendingFile.write(path.get(), readers, force.get(), content);
        }
    }

    public static void writeAll(ByteBuffer bytes, WritableByteChannel channel) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    private void stream(Terminal terminal, Content content, WritableByteChannel channel)
            throws Failure, IOException, GeneralSecurityException {
        if (isScreen(terminal)) {
            TextOnly screen = new TextOnly(channel);
            content.writeTo(screen);
            screen.finish();
        } else {
            content.writeTo(channel);
        }
    }

    private boolean isStandard() {
        return Descriptor.isStandard(path.get(), Descriptor.OUTPUT);
    }

    /** A device or a named pipe is written to, never replaced. */
    private boolean isDevice() {
        return Files.exists(path.get()) && !Files.isRegularFile(path.get()) && !Files.isDirectory(path.get());
    }
}
