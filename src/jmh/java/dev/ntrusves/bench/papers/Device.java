package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Machine;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder in which {@link RoundTrip} runs on the provider's jar alone, in ever smaller JVMs. */
final class Device implements AutoCloseable {
    private static final Jvm JVM = Jvm.JDK_25;
    private static final Path JAR = Path.of("target", "ntrusves.jar");
    /** The JVM rounds a heap up to a multiple of this. */
    private static final int HEAP_STEP_MEGABYTES = 2;

    private static final int MOST_HEAP_STEPS = 8;
    private static final int PAGE_KILOBYTES = 4;
    private static final int MOST_PAGES = 128;

    private final Machine machine;
    private final List<String> sets;
    private final Path folder = Files.createTempDirectory("device");

    /** With no sets the program does nothing, which shows the JVM's own needs. */
    Device(Machine machine, List<String> sets) throws IOException {
        this.machine = machine;
        this.sets = sets;
        String name = RoundTrip.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream in = RoundTrip.class.getResourceAsStream("/" + name)) {
            Files.copy(in, folder.resolve(name));
        }
    }

    /** The heap that is still in use after the round trips. */
    double liveKilobytes() throws IOException, InterruptedException {
        return Long.parseLong(run(java())) / 1024.0;
    }

    double leastHeapMegabytes() throws IOException, InterruptedException {
        return least("-Xmx%dm", HEAP_STEP_MEGABYTES, MOST_HEAP_STEPS);
    }

    double leastStackKilobytes() throws IOException, InterruptedException {
        return least("-Xss%dk", PAGE_KILOBYTES, MOST_PAGES);
    }

    /** Links the provider with java.base alone, makes the round trips in that image, and returns its size. */
    double imageMegabytes() throws IOException, InterruptedException {
        Path image = folder.resolve("image");
        Machine.execute(List.of(
                machine.tool(JVM, "jlink"),
                "--module-path=" + JAR,
                "--add-modules=dev.ntrusves",
                "--strip-java-debug-attributes",
                "--compress=zip-9",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + image));
        String java = image.resolve("bin").resolve("java").toString();
        String modules = Machine.execute(List.of(java, "--list-modules"));
        if (modules.lines().count() != 2) {
            throw new IOException("the image has more than java.base and the provider:\n" + modules);
        }
        run(List.of(java), folder.toString());
        try (Stream<Path> files = Files.walk(image)) {
            return files.filter(Files::isRegularFile)
                            .mapToLong(file -> file.toFile().length())
                            .sum()
                    / 1048576.0;
        }
    }

    /** Bisects for the least multiple of {@code step} with which the program succeeds. */
    private int least(String flag, int step, int mostSteps) throws IOException, InterruptedException {
        int fails = 0;
        int works = mostSteps;
        run(limited(flag, works * step));
        while (works - fails > 1) {
            int middle = (fails + works) / 2;
            try {
                run(limited(flag, middle * step));
                works = middle;
            } catch (IOException tooSmall) {
                fails = middle;
            }
        }
        return works * step;
    }

    private List<String> java() throws IOException {
        return new ArrayList<>(List.of(machine.tool(JVM, "java"), "-XX:+UseSerialGC"));
    }

    private List<String> limited(String flag, int size) throws IOException {
        List<String> java = java();
        java.add(flag.replace("%d", Integer.toString(size)));
        return java;
    }

    private String run(List<String> java) throws IOException, InterruptedException {
        return run(java, JAR.toRealPath() + File.pathSeparator + folder);
    }

    private String run(List<String> java, String classPath) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of("-cp", classPath, RoundTrip.class.getName()));
        command.addAll(sets);
        return Machine.execute(command);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
