package dev.ntrusves.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The known answers of one set, under the provider's name for it. A blank line ends a record; # starts a comment. */
public record VectorFile(String set, List<VectorRecord> records) {
    /** Reads one folder of the full vectors, which are not in the repository. Skips the test where they are absent. */
    public static List<VectorFile> shared(String folder) {
        Path path = Path.of(System.getProperty("ntrusves.vectors", "../shared/vectors"), folder);
        assumeTrue(Files.isDirectory(path), () -> "no vectors in " + path);
        try (Stream<Path> listing = Files.list(path)) {
            List<VectorFile> files = new ArrayList<>();
            for (Path file : listing.sorted().toList()) {
                String name = file.getFileName().toString().replace(".txt", "");
                files.add(new VectorFile(setName(folder, name), parse(Files.readString(file))));
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the records of a test resource. */
    public static List<VectorRecord> resource(String name) {
        try (InputStream in = Objects.requireNonNull(VectorFile.class.getResourceAsStream(name), name)) {
            return parse(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return set;
    }

    private static String setName(String folder, String file) {
        if (folder.equals("sves-bc-legacy")) {
            return "bc-" + file;
        }
        return file.equals("ees587ep1") ? folder.replace("sves", file) : file;
    }

    private static List<VectorRecord> parse(String text) {
        List<VectorRecord> records = new ArrayList<>();
        Map<String, String> fields = new LinkedHashMap<>();
        for (String line : (text + "\n\n").lines().toList()) {
            if (line.isBlank() && !fields.isEmpty()) {
                records.add(new VectorRecord(fields));
                fields = new LinkedHashMap<>();
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String[] parts = line.split("=", 2);
                fields.put(parts[0].strip(), parts[1].strip());
            }
        }
        return records;
    }
}
