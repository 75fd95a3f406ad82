package dev.ntrusves.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.ChildJvm;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs Jazzer on each target in turn: {@code mvn -Pfuzz test}. The log, the corpus and any failing input are left in
 * target/fuzz. A failing input belongs in src/test/resources/fuzz once it is fixed.
 */
class Fuzzing {
    private static final int SECONDS = Integer.getInteger("fuzz.seconds", 600);
    private static final int SECONDS_PER_INPUT = Integer.getInteger("fuzz.timeout", 30);

    private static final List<String> GUIDING =
            List.of("dev.ntrusves.**", "org.bouncycastle.asn1.**", "com.exceptionfactory.jagged.**");
    /** No branch there depends on the data, so tracing them would only cost time. */
    private static final List<String> NOT_GUIDING = List.of(
            "dev.ntrusves.internal.poly.*",
            "dev.ntrusves.internal.pack.*",
            "dev.ntrusves.internal.sample.*",
            "dev.ntrusves.internal.hash.*",
            "dev.ntrusves.internal.ct.*");

    static List<String> targets() {
        return List.of(System.getProperty("fuzz.targets", String.join(",", Targets.NAMES))
                .split(","));
    }

    @ParameterizedTest
    @MethodSource("targets")
    void findsNothing(String target) throws Exception {
        List<byte[]> seeds = Targets.named(target).seeds();
        Path folder = Path.of("target", "fuzz", target).toAbsolutePath();
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Path log = folder.resolve("log");
        int status = ChildJvm.builder(
                        List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Targets.class.getName(),
                        "--target_args=" + target,
                        "--instrumentation_includes=" + String.join(File.pathSeparator, GUIDING),
                        "--instrumentation_excludes=" + String.join(File.pathSeparator, NOT_GUIDING),
                        "-max_total_time=" + SECONDS,
                        "-timeout=" + SECONDS_PER_INPUT,
                        "-print_final_stats=1",
                        corpus.toString())
                .directory(folder.toFile())
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertEquals(0, status, "see " + log);
        String text = new String(Files.readAllBytes(log), UTF_8);
        text.lines().filter(line -> line.startsWith("Done ")).forEach(line -> System.out.println(target + ": " + line));
    }
}
