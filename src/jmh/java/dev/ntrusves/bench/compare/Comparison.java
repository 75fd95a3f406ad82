package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Machine;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The parts of the comparison with other implementations, and what they have in common. */
public final class Comparison {
    /** The parts that time the other ways of using the library, on the sets of {@link #WIDTH_SETS}. */
    public static final List<Part> WIDTH =
            List.of(new CallsPart(), new ThreadsPart(), new ColdPart(), new MemoryPart());

    public static final List<Part> ALL = Stream.of(
                    List.of(new KemPart(), new SvesPart(), new NativePart(), new HeadlinePart(), new VectorPart()),
                    WIDTH,
                    List.of(new LongMessagesPart()))
            .<Part>flatMap(List::stream)
            .toList();

    static final String PAGE = "docs/benchmarks.md";
    static final String DEFAULT_KEM = "ntruhps2048677";
    static final String DEFAULT_SVES = "ees677ep1";
    static final List<String> DEFAULT_SETS = List.of(DEFAULT_KEM, DEFAULT_SVES);

    /** The smallest, default and largest sets of the KEM and of ternary SVES, and the two ends of binary SVES. */
    static final List<String> WIDTH_SETS = List.of(
            "ntruhps2048509",
            DEFAULT_KEM,
            "ntruhrss1373",
            "ees401ep1",
            DEFAULT_SVES,
            "ees1499ep1",
            "ees251ep6",
            "ees787ep1");

    /** The JVMs behind each figure that is set against a peer's on JDK 25. */
    static final int JVMS = 2;

    static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

    private Comparison() {}

    /** What a core task is called in a set's scheme. */
    static String label(String set, Task task) {
        boolean kem = Contestant.isKem(set);
        return switch (task) {
            case GENERATE -> "key pair";
            case ENCRYPT -> kem ? "encapsulate" : "encrypt";
            case DECRYPT -> kem ? "decapsulate" : "decrypt";
            default -> throw new IllegalArgumentException(task + " is not a core task");
        };
    }

    /** Runs one of the benchmarks' programs that print a number, with {@code jars} first on its class path. */
    static double probe(Lab lab, Jvm jvm, List<Path> jars, Class<?> program, String... arguments)
            throws IOException, InterruptedException {
        StringBuilder classPath = new StringBuilder();
        for (Path jar : jars) {
            if (!Files.exists(jar)) { // the JVM would pass over it in silence
                throw new IOException("there is no " + jar + "; build with mvn -Pjmh package");
            }
            classPath.append(jar).append(File.pathSeparator);
        }
        List<String> command = lab.java(jvm);
        command.addAll(List.of("-cp", classPath + System.getProperty("java.class.path"), program.getName()));
        command.addAll(List.of(arguments));
        return Double.parseDouble(Machine.execute(command));
    }
}
