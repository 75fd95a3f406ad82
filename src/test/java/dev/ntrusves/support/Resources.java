package dev.ntrusves.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files of src/test/resources, wherever the build has put them. */
public final class Resources {
    private Resources() {}

    public static Path path(String name) {
        return Path.of(URI.create(Resources.class.getResource(name).toString()));
    }

    /** Returns the files in a folder and below it, in the order of their names. */
    public static List<Path> files(String folder) {
        try (Stream<Path> files = Files.walk(path(folder))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
