package dev.ntrusves.bench.report;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** The computer that measures: its processor, its JDKs and its other programs. */
public final class Machine {
    private final Map<Integer, Path> homes;

    /** A release that {@code homes} lacks is looked for in the running JDK and the folders beside it. */
    Machine(Map<Integer, Path> homes) {
        this.homes = homes;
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

    /** Runs a main class of the benchmarks in a new JVM, and returns its standard output. */
    public String run(Jvm jvm, Class<?> main, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(tool(jvm, "java")));
        command.addAll(jvm.flags());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        return execute(command);
    }

    /** Returns the path of one of a JDK's programs. */
    public String tool(Jvm jvm, String name) throws IOException {
        return home(jvm.release()).resolve("bin").resolve(name).toString();
    }

    /** Names the processor, the system and these JDKs. */
    String describe(List<Jvm> jdks) throws IOException {
        List<String> names = new ArrayList<>();
        for (Jvm jdk : jdks) {
            Path home = home(jdk.release());
            names.add("JDK %s (%s)".formatted(field(home, "JAVA_VERSION"), field(home, "IMPLEMENTOR")));
        }
        int cores = Runtime.getRuntime().availableProcessors();
        return "%s, %d cores, %s, with %s"
                .formatted(processor(), cores, System.getProperty("os.name"), String.join(" and ", names));
    }

    private static String processor() throws IOException {
        Path linux = Path.of("/proc/cpuinfo");
        Map<String, String> fields = new HashMap<>();
        for (String line : Files.isReadable(linux) ? Files.readAllLines(linux) : List.<String>of()) {
            String[] pair = line.split("\\s*:\\s*", 2);
            fields.putIfAbsent(pair[0], pair[pair.length - 1]);
        }
        if (!fields.containsKey("cpu family")) {
            return System.getProperty("os.arch");
        }
        String width = fields.getOrDefault("flags", "").contains("avx512f") ? ", AVX-512" : "";
        return "%s (family %s%s)".formatted(fields.get("model name"), fields.get("cpu family"), width);
    }

    private Path home(int release) throws IOException {
        Path running = Path.of(System.getProperty("java.home"));
        try (Stream<Path> neighbours = Files.list(running.getParent())) {
            List<Path> candidates = homes.containsKey(release)
                    ? List.of(homes.get(release))
                    : Stream.concat(Stream.of(running), neighbours.sorted()).toList();
            for (Path home : candidates) {
                if (Files.exists(home.resolve("release"))
                        && field(home, "JAVA_VERSION").matches(release + "(\\D.*)?")) {
                    return home;
                }
            }
        }
        throw new IOException("found no JDK %d; name its folder with --jdk %1$d=FOLDER".formatted(release));
    }

    private static String field(Path home, String name) throws IOException {
        Properties fields = new Properties();
        try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
            fields.load(reader);
        }
        return fields.getProperty(name, "unknown").replace("\"", "");
    }
}
