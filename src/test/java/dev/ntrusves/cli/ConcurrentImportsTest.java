package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.ChildJvm;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In real processes, since a file lock belongs to a process. */
class ConcurrentImportsTest extends ToolFixture {
    private static final List<String> ALIASES = List.of("a", "b", "c");

    @ParameterizedTest(name = "the store exists: {0}")
    @ValueSource(booleans = {true, false})
    void everyImportIsKept(boolean exists) throws Exception {
        savePair("a", "ntruhps2048677");
        write("password", "changeit");
        if (exists) {
            ok("import @a.key -k @store -a a --store-password-file @password");
        }
        List<Process> imports = new ArrayList<>();
        for (String alias : ALIASES) {
            String line = "import -f -k store --store-password-file password -a " + alias;
            imports.add(ChildJvm.builder(List.of("-XX:TieredStopAtLevel=1"), Main.class.getName(), line.split(" "))
                    .directory(folder.toFile())
                    .start());
        }
        for (Process process : imports) {
            try (OutputStream key = process.getOutputStream()) {
                key.write(read("a.key"));
            }
        }
        for (Process process : imports) {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertEquals(0, process.waitFor(), output);
        }
        KeyStore store = KeyStore.getInstance(file("store").toFile(), "changeit".toCharArray());
        assertEquals(Set.copyOf(ALIASES), Set.copyOf(Collections.list(store.aliases())));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(
                    List.of(),
                    files.filter(path -> path.getFileName().toString().startsWith("."))
                            .toList());
        }
    }
}
