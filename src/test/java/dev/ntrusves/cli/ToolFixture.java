package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.FakeTerminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;
import org.junit.jupiter.api.io.TempDir;

/** Runs command lines in a temporary folder. A word that begins with {@code @} names a file in it. */
abstract class ToolFixture {
    static final Ntru NTRU = Ntru.standard();

    final FakeTerminal terminal = new FakeTerminal();

    @TempDir
    Path folder;

    int run(String line) {
        terminal.out.reset();
        terminal.errors.setLength(0);
        return Main.run(
                terminal,
                Stream.of(line.split(" "))
                        .map(word ->
                                word.startsWith("@") ? file(word.substring(1)).toString() : word)
                        .toArray(String[]::new));
    }

    /** Returns the output of a command that must succeed. */
    byte[] ok(String line) {
        assertEquals(0, run(line), () -> line + ": " + terminal.errors);
        return terminal.out.toByteArray();
    }

    String text(String line) {
        return new String(ok(line), UTF_8);
    }

    /** Checks that a command fails with one line that names the cause, and leaves the folder as it was. */
    void fails(String line, String cause) throws IOException {
        Map<Path, ByteBuffer> before = contents();
        assertNotEquals(0, run(line), line);
        List<String> lines = terminal.errors
                .toString()
                .lines()
                .filter(text -> !text.contains("warning:"))
                .toList();
        assertEquals(1, lines.size(), lines::toString);
        assertTrue(lines.get(0).startsWith("ntrusves: ") && lines.get(0).contains(cause), lines::toString);
        assertFalse(lines.get(0).contains("Exception"), lines::toString);
        assertEquals(before, contents());
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    byte[] read(String name) throws IOException {
        return Files.readAllBytes(file(name));
    }

    void write(String name, String text) throws IOException {
        Files.writeString(file(name), text);
    }

    void write(String name, byte[] bytes) throws IOException {
        Files.write(file(name), bytes);
    }

    void pipeIn(byte[] bytes) {
        terminal.in = Channels.newChannel(new ByteArrayInputStream(bytes));
    }

    String permissions(String name) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file(name)));
    }

    /** Makes a pair, and saves it as {@code name.key} and {@code name.pub}. */
    KeyPair savePair(String name, String set) throws IOException, GeneralSecurityException {
        KeyPair pair = NTRU.generateKeyPair(set);
        write(name + ".key", pair.getPrivate().getEncoded());
        write(name + ".pub", pair.getPublic().getEncoded());
        return pair;
    }

    /** Bouncy Castle's PEM, so that the tool's reader does not meet only its own writer. */
    static String pem(String label, byte[] der) throws IOException {
        StringWriter text = new StringWriter();
        try (PemWriter writer = new PemWriter(text)) {
            writer.writeObject(new PemObject(label, der));
        }
        return text.toString();
    }

    private Map<Path, ByteBuffer> contents() throws IOException {
        Map<Path, ByteBuffer> contents = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path path : files.filter(Files::isRegularFile).toList()) {
                contents.put(path, ByteBuffer.wrap(Files.readAllBytes(path)));
            }
        }
        return contents;
    }
}
