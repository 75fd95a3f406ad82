package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.ActivePath;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.util.List;

/** Whether adding the Vector API's module ever slows the library down. */
final class VectorPart implements Part {
    private static final List<Jvm> JVMS =
            List.of(Jvm.JDK_25, Jvm.JDK_25.with("-XX:UseAVX=2"), Jvm.JDK_25.with("-XX:UseAVX=0"), Jvm.JDK_17);

    /** Never slower, give or take what two JVMs differ by when they run the same code. */
    private static final Target NO_SLOWER = Target.atLeast(0.95);

    @Override
    public String name() {
        return "vector";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "JVM",
                "kernels with the module",
                "set",
                "operation",
                "without, µs",
                "with, µs",
                "gain (" + NO_SLOWER + ")");
        for (Jvm jvm : JVMS) {
            Jvm withModule = jvm.with(Comparison.VECTOR_API);
            double active = lab.figure(
                    "Vector API in use on " + withModule,
                    () -> Comparison.probe(lab, withModule, List.of(), ActivePath.class));
            for (String set : Comparison.DEFAULT_SETS) {
                Heat heat = new Heat(set).with(Contestant.OURS, Task.CORE);
                Heat.Scores plain = heat.run(lab, jvm);
                Heat.Scores vector = heat.run(lab, withModule);
                for (Task task : Task.CORE) {
                    table.row(
                            jvm.toString(),
                            active == 1 ? "Vector API" : "plain",
                            set,
                            Comparison.label(set, task),
                            number(plain.best(task)),
                            number(vector.best(task)),
                            NO_SLOWER.judge(plain.best(task) / vector.best(task)));
                }
            }
        }
        lab.publish(Comparison.PAGE, "vector", table.markdown());
    }
}
