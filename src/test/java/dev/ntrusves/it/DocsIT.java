package dev.ntrusves.it;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs every command and snippet of the README and of each page in docs/. */
@Execution(ExecutionMode.CONCURRENT)
class DocsIT {
    private static final boolean RELEASE = Boolean.getBoolean("ntrusves.release");

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        String only = System.getProperty("ntrusves.page");
        if (only != null) {
            return Stream.of(Path.of(only));
        }
        return Stream.concat(
                        Stream.of(Path.of("README.md")),
                        Files.walk(Path.of("docs")).sorted())
                .filter(path -> path.toString().endsWith(".md"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void thePageRunsFromTopToBottom(Path page) throws Exception {
        PageScript script = new PageScript(Block.of(Files.readString(page)), RELEASE);
        String checkout = RELEASE
                ? "cp -Rp \"$top\"/. .\n"
                : "cp -R \"$top\"/{README.md,docs,params} .; ln -s \"$top/target\" .\n"
                        // The pages share one jar, so one archive of its classes serves them all.
                        + "export XDG_CACHE_HOME=$top/target/cache\n";
        new Shell(Jdk.CURRENT, folder)
                .expect("top=${PROVIDER%/target/*}\n" + checkout + script.script(), script.expectedLines());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void itsLinksLeadToFiles(Path page) throws IOException {
        Matcher link = Pattern.compile("]\\(([^):#\\s]+)(#[^)]*)?\\)").matcher(Files.readString(page));
        while (link.find()) {
            assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group(1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```sh\nfalse\ntrue\n```",
                "```sh\nfalse && true\n```",
                "1. Item\n   ```sh\n   false | true\n   ```",
                "```java\nassert false;\n```",
                "```java\nSecurity.addProvider(new NtruProvider());\n"
                        + "assert KeyPairGenerator.getInstance(\"NTRU\").getProvider() instanceof NtruProvider;\n```",
                "```text output\nabsent\n```",
                "```\nunlabelled\n```"
            })
    void aWrongPageFails(String page) {
        assertThrows(AssertionError.class, () -> {
            PageScript script = new PageScript(Block.of(page), false);
            new Shell(Jdk.CURRENT, folder).expect(script.script(), script.expectedLines());
        });
    }
}
