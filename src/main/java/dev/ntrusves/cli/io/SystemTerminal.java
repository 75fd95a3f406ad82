package dev.ntrusves.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The real process. Java has a console only while neither standard input nor output is redirected, which for this
 * tool is the rare case, so on Unix it turns to the terminal device as well.
 */
public final class SystemTerminal implements Terminal {
    private static final File DEVICE = new File("/dev/tty");

    // Unlike System.out, a channel reports a full disk or a closed pipe.
    private final ReadableByteChannel input = new FileInputStream(FileDescriptor.in).getChannel();
    private final WritableByteChannel output = new FileOutputStream(FileDescriptor.out).getChannel();

    @Override
    public ReadableByteChannel input() {
        return input;
    }

    @Override
    public WritableByteChannel output() {
        return output;
    }

    @Override
    public Path inputPath() {
        return Path.of("/dev/stdin");
    }

    @Override
    public Path outputPath() {
        return Path.of("/dev/stdout");
    }

    @Override
    public void awaitSignals() throws IOException {
        Signals.await();
    }

    @Override
    public void printError(String text) {
        System.err.print(text);
        System.err.flush();
    }

    @Override
    public boolean showsOutput() {
        return isScreen(Descriptor.OUTPUT);
    }

    @Override
    public boolean showsErrors() {
        return isScreen(Descriptor.ERROR);
    }

    @Override
    public Optional<String> environment(String variable) {
        return Optional.ofNullable(System.getenv(variable));
    }

    @Override
    public Optional<char[]> askPassword(String request) throws IOException {
        String prompt = Terminal.printable(request);
        Console console = console();
        if (console != null) {
            return Optional.ofNullable(console.readPassword("%s", prompt));
        }
        if (!stty("-echo")) {
            return Optional.empty();
        }
        Thread restore = new Thread(() -> stty("echo"));
        Runtime.getRuntime().addShutdownHook(restore);
        try (BufferedReader keyboard = Files.newBufferedReader(DEVICE.toPath());
                OutputStream screen = new FileOutputStream(DEVICE)) {
            screen.write(prompt.getBytes(UTF_8));
            String line = keyboard.readLine();
            screen.write('\n');
            return Optional.ofNullable(line).map(String::toCharArray);
        } finally {
            stty("echo");
            Runtime.getRuntime().removeShutdownHook(restore);
        }
    }

    /** Changes a setting of the terminal device; false if the process has none. */
    private static boolean stty(String setting) {
        try {
            return new ProcessBuilder("stty", setting)
                            .redirectInput(DEVICE)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isScreen(int descriptor) {
        try {
            return Terminal.isScreen(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)));
        } catch (IOException e) {
            return console() != null;
        }
    }

    /** JDK 22 to 24 offer a console even on redirected streams, where it would read the data as a password. */
    private static @Nullable Console console() {
        int release = Runtime.version().feature();
        return release >= 22 && release <= 24 ? null : System.console();
    }
}
