package dev.ntrusves.it;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the blocks of a page into one shell script. The conventions are described in docs/building.md. */
final class PageScript {
    private static final Set<String> OPTIONS =
            Set.of("append", "slow", "age", "alone", "jdk", "peer", "file", "output");
    private static final Set<String> PROSE = Set.of("text", "xml");
    private static final String IMPORTS = Stream.of(
                    "java.io",
                    "java.nio.charset",
                    "java.nio.file",
                    "java.security",
                    "java.security.spec",
                    "java.util",
                    "javax.crypto",
                    "javax.crypto.spec",
                    "dev.ntrusves",
                    "dev.ntrusves.spec")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining(" "));
    private static final String PROGRAM = """
            %s
            %s
            class %s {
            public static void main(String[] args) throws Exception { %s; }
            static void run() throws Exception {
            %s
            }}
            """;

    private final StringBuilder script = new StringBuilder();
    private final List<String> expected = new ArrayList<>();
    private final boolean release;

    /** Outside the release check, the build that runs this test stands in for the page's Maven commands. */
    PageScript(List<Block> blocks, boolean release) {
        this.release = release;
        if (!release) {
            script.append("mvn() { :; }\n");
        }
        List<Block> joined = blocks.stream()
                .filter(block -> block.language().equals("java") && !block.has("alone") && !block.has("file"))
                .toList();
        for (Block block : blocks) {
            assertTrue(OPTIONS.containsAll(block.options().keySet()), () -> "Unknown option at line " + block.line());
            if (block.has("file")) {
                write(block.options().get("file"), block.text());
            } else if (block.has("output")) {
                block.text().lines().map(String::strip).forEach(expected::add);
            } else if (block.language().equals("sh")) {
                shell(block);
            } else if (block.language().equals("java")) {
                if (block.has("alone")) {
                    java(block, block.text());
                } else if (block.equals(joined.get(joined.size() - 1))) {
                    java(block, joined.stream().map(Block::text).collect(Collectors.joining()));
                }
            } else {
                assertTrue(PROSE.contains(block.language()), () -> "Cannot run the block at line " + block.line());
            }
        }
    }

    String script() {
        return script.toString();
    }

    String[] expectedLines() {
        return expected.toArray(String[]::new);
    }

    private void shell(Block block) {
        boolean lacksJar = block.text().contains("benchmarks.jar") && !Boolean.getBoolean("ntrusves.jmh");
        if (!release && (block.has("slow") || lacksJar)) {
            return;
        }
        if (block.has("age") && !Age.INSTALLED) {
            return;
        }
        String word = block.options().getOrDefault("append", "");
        for (String line : block.text().lines().toList()) {
            String command = line.replaceFirst("(^|\\s+)#.*", "");
            // A block may build with Maven and then run what it built; a property is for the one, a flag for the other.
            boolean takesWord = !word.isEmpty()
                    && !command.isBlank()
                    && !command.endsWith("\\")
                    && (word.startsWith("-D") || !command.matches("mvn [^&]*"));
            script.append(takesWord ? command + " " + word : line).append('\n');
        }
        // bash -e overlooks a failure on the left of &&.
        script.append("[ $? = 0 ]\n");
    }

    private void java(Block block, String text) {
        Optional<Jdk> jdk =
                block.has("jdk") ? Jdk.of(Integer.parseInt(block.options().get("jdk"))) : Optional.of(Jdk.CURRENT);
        if (jdk.isEmpty()) {
            return;
        }
        Map<Boolean, String> lines = text.lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        String name = "Line" + block.line();
        String call =
                text.contains("NtruProvider") ? ProviderOrders.class.getName() + ".inEach(" + name + "::run)" : "run()";
        write(name + ".java", PROGRAM.formatted(IMPORTS, lines.get(true), name, call, lines.get(false)));
        String libraries = block.has("peer") ? System.getProperty("ntrusves.bc181") : bouncyCastle();
        String preview =
                block.has("jdk") ? "--enable-preview --source " + jdk.get().release() : "";
        script.append("'%s' -ea -XX:TieredStopAtLevel=1 %s -cp \"$PROVIDER:$PROBES\":'%s' %s.java\n"
                .formatted(jdk.get().home().resolve("bin/java"), preview, libraries, name));
    }

    private void write(String name, String text) {
        script.append("mkdir -p \"$(dirname '%1$s')\"; cat > '%1$s' <<'END OF BLOCK'\n%2$sEND OF BLOCK\n"
                .formatted(name, text));
    }

    static String bouncyCastle() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.matches(".*/(bc(prov|pkix|util)|ntru)-[^/]*"))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
