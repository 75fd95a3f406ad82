package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.List;

/** Two threads that share one key, against one thread. */
final class ThreadsPart implements Part {
    private static final Target SCALING = Target.atLeast(1.8);

    /** On two cores, two busy threads leave the compiler no core of its own. */
    private static final double WARM_UP = 1.7;

    @Override
    public String name() {
        return "threads";
    }

    @Override
    public void run(Lab lab) throws IOException {
        Table table = new Table(
                "set", "operation", "one thread, per second", "two threads, per second", "gain (" + SCALING + ")");
        List<Task> tasks = List.of(Task.ENCRYPT, Task.DECRYPT);
        for (String set : Comparison.WIDTH_SETS) {
            Heat heat = new Heat(set, 1).with(Contestant.OURS, tasks);
            Heat.Scores alone = heat.run(lab, Jvm.JDK_25);
            Heat.Scores together =
                    heat.run(lab, Jvm.JDK_25, fork -> fork.inThreads(2).warmedUp(WARM_UP));
            for (Task task : tasks) {
                double one = 1e6 / alone.best(task);
                double two = 2e6 / together.best(task);
                table.row(set, Comparison.label(set, task), number(one), number(two), SCALING.judge(two / one));
            }
        }
        lab.publish(Comparison.PAGE, "threads", table.markdown());
    }
}
