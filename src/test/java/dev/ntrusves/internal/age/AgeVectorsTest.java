package dev.ntrusves.internal.age;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.exceptionfactory.jagged.FileKey;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.support.VectorRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

/** The age authors' test files (C2SP/CCTV), which are not in the repository. Skipped where they are absent. */
class AgeVectorsTest {
    @Test
    void onlyTheValidFilesOpenAndOnlyAuthenticChunksAreReleased() throws Exception {
        Path folder = Path.of(System.getProperty("ntrusves.vectors", "../shared/vectors"), "age");
        assumeTrue(Files.isDirectory(folder), () -> "no vectors in " + folder);
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files =
                    listing.filter(file -> !file.endsWith("README.md")).toList();
            assertFalse(files.isEmpty());
            for (Path file : files) {
                check(file);
            }
        }
    }

    private static void check(Path file) throws Exception {
        String[] parts = Files.readString(file, ISO_8859_1).split("\n\n", 2);
        Map<String, String> fields = new HashMap<>();
        parts[0].lines().map(line -> line.split(": ", 2)).forEach(field -> fields.put(field[0], field[1]));
        VectorRecord vector = new VectorRecord(fields);
        InputStream stored = new ByteArrayInputStream(parts[1].getBytes(ISO_8859_1));
        InputStream age = vector.has("compressed") ? new InflaterInputStream(stored) : stored;
        ByteArrayOutputStream released = new ByteArrayOutputStream();
        switch (vector.text("expect")) {
            case "success" -> open(vector, age, released);
            case "no match" -> assertThrows(NoMatchingKeyException.class, () -> AgeFile.open(List.of(), age));
            default -> assertThrows(AgeException.class, () -> open(vector, age, released), file.toString());
        }
        if (vector.has("payload")) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(released.toByteArray());
            assertArrayEquals(vector.bytes("payload"), digest, file.toString());
        } else {
            assertEquals(0, released.size(), file.toString());
        }
    }

    /** Their stanzas are X25519, so each comes with its file key. */
    private static void open(VectorRecord vector, InputStream age, OutputStream released) throws Exception {
        try (InputStream plaintext = AgeFile.open(stanzas -> new FileKey(vector.bytes("file key")), age)) {
            plaintext.transferTo(released);
        }
    }
}
