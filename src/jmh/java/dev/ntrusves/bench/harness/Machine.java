package dev.ntrusves.bench.harness;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** The computer that measures: its processor, its JDKs and its other programs. */
public final class Machine {
    private final Map<Integer, Path> homes;

    /** A release that {@code homes} lacks is looked for in the running JDK and the folders beside it. */
    public Machine(Map<Integer, Path> homes) {
        this.homes = new HashMap<>(homes);
    }

    /** Runs a program to its end and returns its standard output. */
    public static String execute(List<String> command) throws IOException, InterruptedException {
        Path errors = Files.createTempFile("benchmark", ".log");
        try {
            Process process =
                    new ProcessBuilder(command).redirectError(errors.toFile()).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(String.join(" ", command) + " failed:\n" + output + Files.readString(errors));
            }
            return output.strip();
        } finally {
            Files.delete(errors);
        }
    }

    Path home(int release) throws IOException {
        if (!homes.containsKey(release)) {
            homes.put(release, find(release));
        }
        if (!isRelease(homes.get(release), release)) {
            throw new IOException(homes.get(release) + " is not the folder of a JDK " + release);
        }
        return homes.get(release);
    }

    String jdkName(int release) throws IOException {
        return releaseField(home(release), "JAVA_VERSION") + " (" + releaseField(home(release), "IMPLEMENTOR") + ")";
    }

    String hardware() throws IOException {
        String processor = System.getProperty("os.arch");
        Path linux = Path.of("/proc/cpuinfo");
        if (Files.isReadable(linux)) {
            Map<String, String> fields = new HashMap<>();
            for (String line : Files.readAllLines(linux)) {
                String[] pair = line.split("\\s*:\\s*", 2);
                fields.putIfAbsent(pair[0], pair[pair.length - 1]);
            }
            if (fields.containsKey("cpu family")) {
                boolean avx512 = fields.getOrDefault("flags", "").contains("avx512f");
                processor = "%s (family %s%s)"
                        .formatted(fields.get("model name"), fields.get("cpu family"), avx512 ? ", AVX-512" : "");
            }
        }
        return processor + ", " + Runtime.getRuntime().availableProcessors() + " cores, "
                + System.getProperty("os.name");
    }

    private static Path find(int release) throws IOException {
        Path running = Path.of(System.getProperty("java.home"));
        try (Stream<Path> neighbours = Files.list(running.getParent())) {
            for (Path home :
                    Stream.concat(Stream.of(running), neighbours.sorted()).toList()) {
                if (isRelease(home, release)) {
                    return home;
                }
            }
        }
        throw new IOException("found no JDK %d beside %s; name one with --jdk %1$d=FOLDER".formatted(release, running));
    }

    private static boolean isRelease(Path home, int release) throws IOException {
        return Files.exists(home.resolve("release"))
                && releaseField(home, "JAVA_VERSION").matches(release + "(\\D.*)?");
    }

    private static String releaseField(Path home, String name) throws IOException {
        Properties fields = new Properties();
        try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
            fields.load(reader);
        }
        return fields.getProperty(name, "unknown").replace("\"", "");
    }
}
