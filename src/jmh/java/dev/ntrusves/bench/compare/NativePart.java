package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Machine;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The Vector API path against the submitters' AVX2 code. Without the C driver, its figures are left blank. */
final class NativePart implements Part {
    private static final List<String> SETS = List.of(Comparison.DEFAULT_KEM, "ntruhrss701");
    private static final Path DRIVER = Path.of("target", "native", "release", "ntru-c-baseline");

    @Override
    public String name() {
        return "native";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table("set", "operation", "ours, µs", "AVX2 C, µs", "lead", "target");
        for (String set : SETS) {
            for (Task task : Task.CORE) {
                double ours = ours(lab, set, task);
                double c = c(lab, set, task);
                Target target = Target.atLeast(task == Task.GENERATE ? 0.5 : 1);
                table.row(
                        set,
                        Comparison.label(set, task),
                        number(ours),
                        number(c),
                        target.judge(c / ours),
                        target.toString());
            }
        }
        lab.publish(Comparison.PAGE, "native", table.markdown());
    }

    static double ours(Lab lab, String set, Task task) throws IOException {
        return new Heat(set)
                .with(Contestant.OURS, Task.CORE)
                .run(lab, Jvm.JDK_25.with(Comparison.VECTOR_API), fork -> fork.repeated(Comparison.JVMS))
                .best(task);
    }

    /** The best of as many runs as we have JVMs. */
    static double c(Lab lab, String set, Task task) throws Exception {
        double best = Double.POSITIVE_INFINITY;
        for (int run = 1; run <= Comparison.JVMS; run++) {
            String key = "AVX2 C: " + set + " " + task + ", run " + run + ", microseconds";
            best = Math.min(best, lab.figure(key, () -> drive(set, task)));
        }
        return best;
    }

    private static double drive(String set, Task task) throws IOException, InterruptedException {
        if (!Files.isExecutable(DRIVER)) {
            System.out.println("  skipped: there is no " + DRIVER + "; " + Comparison.PAGE + " says how to build it");
            return Double.NaN;
        }
        return Double.parseDouble(Machine.execute(List.of(DRIVER.toString(), set, task.name())));
    }
}
