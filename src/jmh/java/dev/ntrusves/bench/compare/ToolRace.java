package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Table;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Whole processes of the tool, beside age and a JVM that does nothing. They take turns, to meet the same noise. */
final class ToolRace {
    private static final String TOOL =
            Path.of("target/dist/bin/ntrusves").toAbsolutePath().toString();
    private static final int SMALL_RUNS = 21;
    private static final int LARGE_RUNS = 5;
    private static final int LARGE_MEGABYTES = 4000;

    /** The program that does nothing. It runs from a folder, since opening the benchmarks' jar would slow it. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] args) {}
    }

    private final Path folder;
    private final Path java;

    private ToolRace(Path folder, Path java) {
        this.folder = folder;
        this.java = java;
    }

    static String write(Lab lab) throws Exception {
        double[] small = measure(lab, 100, SMALL_RUNS);
        double[] large = measure(lab, lab.scaled(LARGE_MEGABYTES) * 1_000_000L, LARGE_RUNS);
        return new Table("input", "we encrypt", "age encrypts", "we decrypt", "age decrypts", "an empty JVM")
                .row("100 bytes", cells(small))
                .row("4 GB", cells(large))
                .toString();
    }

    private static List<String> cells(double[] millis) {
        return DoubleStream.of(millis).mapToObj(Figures::number).toList();
    }

    private static double[] measure(Lab lab, long bytes, int runs) throws Exception {
        return lab.figures("milliseconds of the tool, age and an empty JVM on " + bytes + " bytes", 5, () -> {
            Path folder = Files.createTempDirectory("benchmark");
            try {
                return new ToolRace(folder, Path.of(lab.machine().tool(Jvm.JDK_25, "java")))
                        .medians(bytes, lab.scaled(runs));
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        });
    }

    private double[] medians(long bytes, int runs) throws IOException, InterruptedException {
        prepare(bytes);
        List<List<String>> commands = List.of(
                List.of(TOOL, "encrypt", "-r", "our.pub", "plain"),
                List.of("age", "-R", "age.pub", "plain"),
                List.of(TOOL, "decrypt", "-i", "our.key", "ours"),
                List.of("age", "-d", "-i", "age.key", "ages"),
                List.of(java.toString(), Empty.class.getName()));
        List<DescriptiveStatistics> millis =
                commands.stream().map(command -> new DescriptiveStatistics()).toList();
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                millis.get(i).addValue(time(commands.get(i).toArray(String[]::new)));
            }
        }
        return millis.stream().mapToDouble(times -> times.getPercentile(50)).toArray();
    }

    private void prepare(long bytes) throws IOException, InterruptedException {
        try (RandomAccessFile plain =
                new RandomAccessFile(folder.resolve("plain").toFile(), "rw")) {
            plain.setLength(bytes);
        }
        time(TOOL, "keygen", "--set", "ntruhps2048677x25519", "-o", "our.key");
        time(TOOL, "pubkey", "our.key", "-o", "our.pub");
        time(TOOL, "encrypt", "-r", "our.pub", "plain", "-o", "ours");
        time("age-keygen", "-o", "age.key");
        time("age-keygen", "-y", "-o", "age.pub", "age.key");
        time("age", "-R", "age.pub", "-o", "ages", "plain");
        time("sync");
        String name = Empty.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream empty = Empty.class.getResourceAsStream("/" + name)) {
            Files.copy(empty, folder.resolve(name));
        }
    }

    /** Runs a command in the folder, discards its output, and returns its milliseconds. */
    private double time(String... command) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile());
        builder.environment().put("JAVA_HOME", java.getParent().getParent().toString());
        builder.environment().put("XDG_CACHE_HOME", folder.toString());
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        long nanos = System.nanoTime() - start;
        if (status != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(errors));
        }
        return nanos / 1e6;
    }
}
