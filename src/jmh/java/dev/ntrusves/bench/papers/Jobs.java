package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.MultiplicationBenchmark;
import dev.ntrusves.bench.RsaBenchmark;
import dev.ntrusves.bench.SvesBenchmark;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.spec.Multiplication;
import java.util.List;

/** The benchmarks that several papers' experiments share. */
final class Jobs {
    /** For a whole operation. */
    static final Job.Pace WHOLE = new Job.Pace(1, 1800, 300);

    /** For a single step, such as a product. The JIT has few loops to compile, but the differences are small. */
    static final Job.Pace STEP = new Job.Pace(3, 600, 300);

    /** The binary sets of simple form, on which Buchmann et al. and Lee et al. compare multipliers. */
    static final List<String> SIMPLE_SETS =
            List.of("ees251ep6", "ees347ep2", "ees397ep1", "ees491ep1", "ees587ep1-binary", "ees787ep1");

    private Jobs() {}

    static Job product(String set, Multiplication method) {
        return Job.of(MultiplicationBenchmark.class, STEP).with("set", set).with("method", method);
    }

    static Job sves(String set, Multiplication method, int messageBytes) {
        return sves(set).with("method", method).with("messageBytes", messageBytes);
    }

    static Job sves(String set) {
        return Job.of(SvesBenchmark.class, WHOLE).with("set", set);
    }

    static Job rsa(int bits, int messageBytes) {
        return Job.of(RsaBenchmark.class, WHOLE).with("bits", bits).with("messageBytes", messageBytes);
    }

    /** Times a key pair, an encryption and a decryption. */
    static List<Score> timeCore(Lab lab, Job job) {
        Job keys = job.without("method").without("messageBytes");
        return List.of(
                lab.time(keys, Operation.GENERATE), lab.time(job, Operation.ENCRYPT), lab.time(job, Operation.DECRYPT));
    }
}
