package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.Avx2Benchmark;
import dev.ntrusves.bench.BouncyCastleBenchmark;
import dev.ntrusves.bench.JcaKemBenchmark.Source;
import dev.ntrusves.bench.KemBenchmark;
import dev.ntrusves.bench.MlKem768Benchmark;
import dev.ntrusves.bench.NetSfNtruBenchmark;
import dev.ntrusves.bench.NtruEngineBenchmark;
import dev.ntrusves.bench.SvesBenchmark;
import dev.ntrusves.bench.WarmBenchmark;
import dev.ntrusves.bench.X25519Benchmark;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import java.nio.file.Files;
import java.util.List;

/** The libraries that are compared. All get the same warm-up, and a peer is timed in each way that may be its best. */
record Contenders(Lab lab) {
    static final Job.Pace PACE = new Job.Pace(1, 2000, 600);

    /** Decoding a key gives the JIT about as much again to compile. */
    private static final Job.Pace WITH_DECODING = new Job.Pace(1, 3600, 600);

    static final String DEFAULT_KEM = "ntruhps2048677";
    static final String DEFAULT_SVES = "ees677ep1";

    static final List<String> KEM_SETS = List.of("ntruhps2048509", DEFAULT_KEM, "ntruhps4096821", "ntruhrss701");

    /** One of our SVES sets, and the peers' set of the same N, q and weights. */
    record Twins(String ours, String theirs) {}

    static final Twins TWINS_743 = new Twins("ees743ep1", "APR2011_743_FAST");
    static final List<Twins> SVES_SETS =
            List.of(new Twins("ees439ep1", "APR2011_439_FAST"), TWINS_743, new Twins("ees1499ep1", "EES1499EP1"));

    /** Returns our benchmark of a set. */
    static Job job(String set) {
        return job(set.startsWith("ntru") ? KemBenchmark.class : SvesBenchmark.class, set);
    }

    Contender ours(String set) {
        return of(set, job(set));
    }

    Contender ours(String set, Source random) {
        return of(set + ", " + name(random), job(set).with("random", random));
    }

    Contender oursOnJdk17(String set) {
        return of(set + ", JDK 17", job(set).on(Jvm.JDK_17));
    }

    Contender oursWithVectorApi(String set) {
        return of(set + ", Vector API", job(set).on(Jvm.JDK_25.withVectorApi()));
    }

    Contender bouncyCastle(String set) {
        Job job = job(BouncyCastleBenchmark.class, set);
        Job withDrbg = job.with("random", Source.DRBG);
        return of("Bouncy Castle 1.87", job)
                .orFaster(Operation.ENCRYPT, () -> time(withDrbg, Operation.ENCRYPT))
                .orFaster(Operation.ENCRYPT_ONCE, () -> time(withDrbg, Operation.ENCRYPT_ONCE));
    }

    Contender mlKem() {
        return of("the JDK's ML-KEM-768", Job.of(MlKem768Benchmark.class, PACE));
    }

    Contender x25519() {
        return of("the JDK's X25519", Job.of(X25519Benchmark.class, PACE));
    }

    Contender netSfNtru(String set) {
        Job job = job(NetSfNtruBenchmark.class, set);
        return of("net.sf.ntru " + set, job)
                .orFaster(Operation.GENERATE, () -> lab.time(job, "generateKeyPairInTwoThreads"));
    }

    /** For each operation, the faster of net.sf.ntru and Bouncy Castle's NTRUEngine. */
    Contender fasterSvesPeer(String set) {
        Job engine = job(NtruEngineBenchmark.class, set);
        return new Contender(set, operation -> netSfNtru(set).time(operation).orFaster(lab.time(engine, operation)));
    }

    /** Has no times unless the driver has been built. */
    Contender avx2(String set) {
        if (!Files.isExecutable(Avx2Benchmark.DRIVER)) {
            System.out.println("warning: " + Avx2Benchmark.ADVICE);
            return new Contender("AVX2 C", operation -> Score.NONE);
        }
        return of("AVX2 C", job(Avx2Benchmark.class, set));
    }

    private Contender of(String label, Job job) {
        return new Contender(label, operation -> time(job, operation));
    }

    private Score time(Job job, Operation operation) {
        return lab.time(Operation.CORE.contains(operation) ? job : job.at(WITH_DECODING), operation);
    }

    private static Job job(Class<? extends WarmBenchmark> benchmark, String set) {
        return Job.of(benchmark, PACE).with("set", set);
    }

    private static String name(Source random) {
        return random == Source.DRBG ? "caller's `DRBG`" : "caller's `new SecureRandom()`";
    }
}
