package dev.ntrusves.bench.papers;

import dev.ntrusves.NtruProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The sets that a paper times and the provider lacks. Each is a parameter file beside this class. */
final class ExtraSets {
    private ExtraSets() {}

    /** Returns a provider that has the set, whether it is built in or one of these. */
    static NtruProvider providerOf(String set) throws IOException {
        if (!set.startsWith("x-")) {
            return new NtruProvider();
        }
        Path file = Files.createTempFile(set, ".conf");
        try (InputStream in = Objects.requireNonNull(ExtraSets.class.getResourceAsStream(set + ".conf"), set)) {
            Files.write(file, in.readAllBytes());
            return new NtruProvider().configure(file.toString());
        } finally {
            Files.delete(file);
        }
    }
}
