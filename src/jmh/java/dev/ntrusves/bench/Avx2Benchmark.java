package dev.ntrusves.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The NTRU submitters' AVX2 C code, in the process that src/jmh/native builds. One request makes so many calls that the
 * pipe's time vanishes among them.
 */
@OperationsPerInvocation(Avx2Benchmark.CALLS)
public class Avx2Benchmark extends WarmBenchmark {
    public static final Path DRIVER = Path.of("target", "native", "release", "ntru-c-baseline");
    public static final String ADVICE = "The AVX2 C code needs " + DRIVER + ". In the project's top folder, run: "
            + "cargo build --release --manifest-path src/jmh/native/Cargo.toml --target-dir target/native";
    static final int CALLS = 4096;

    @Param("ntruhps2048677")
    public String set;

    private Process driver;

    @Setup
    public void start() throws IOException {
        if (!Files.isExecutable(DRIVER)) {
            throw new IllegalStateException(ADVICE);
        }
        driver = new ProcessBuilder(DRIVER.toString(), set, "" + CALLS).start();
        awaitAnswer();
    }

    @TearDown
    public void stop() {
        driver.destroy();
    }

    @Benchmark
    public void generateKeyPair() throws IOException {
        request('g');
    }

    @Benchmark
    public void encapsulate() throws IOException {
        request('e');
    }

    @Benchmark
    public void decapsulate() throws IOException {
        request('d');
    }

    private void request(char operation) throws IOException {
        driver.getOutputStream().write(operation);
        driver.getOutputStream().flush();
        awaitAnswer();
    }

    private void awaitAnswer() throws IOException {
        if (driver.getInputStream().read() < 0) {
            throw new IOException(DRIVER + ": " + driver.errorReader().readLine());
        }
    }
}
