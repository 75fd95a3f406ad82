package dev.ntrusves.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Runs bash scripts that stop at the first failure, with a JDK's tools first on the path. $PROVIDER and $TOOL are the
 * two jars, and $PROBES the compiled tests. The launcher's cache is in the script's folder.
 */
record Shell(Jdk jdk, Path folder) {
    static final Path TARGET = Path.of("target").toAbsolutePath();
    static final Path PROVIDER = TARGET.resolve("ntrusves.jar");
    static final Path TOOL = TARGET.resolve("ntrusves-cli.jar");

    /** Returns all that the script printed; fails the test, showing that, unless it succeeds. */
    String run(String script) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, ".log", "");
        ProcessBuilder builder = new ProcessBuilder(
                        "bash", "-ec", "set -E -o pipefail; trap 'echo \"Failed: $BASH_COMMAND\"' ERR\n" + script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("JAVA_HOME", jdk.home().toString());
        environment.put("PATH", jdk.home().resolve("bin") + File.pathSeparator + environment.get("PATH"));
        environment.put("PROVIDER", PROVIDER.toString());
        environment.put("TOOL", TOOL.toString());
        environment.put("PROBES", TARGET.resolve("test-classes").toString());
        environment.put("XDG_CACHE_HOME", folder.resolve(".cache").toString());
        Process process = builder.start();
        process.getOutputStream().close();
        int status = process.waitFor();
        String output = new String(Files.readAllBytes(log), UTF_8);
        assertEquals(0, status, output);
        return output;
    }

    /** Runs a script, and checks that it prints each of the given texts. */
    void expect(String script, String... texts) throws IOException, InterruptedException {
        String output = run(script);
        for (String text : texts) {
            assertTrue(output.contains(text), () -> "No '" + text + "' in:\n" + output);
        }
    }
}
