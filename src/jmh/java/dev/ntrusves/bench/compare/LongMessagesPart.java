package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.ratio;

import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.libraries.LongMessages;
import dev.ntrusves.bench.libraries.LongMessages.Algorithm;
import dev.ntrusves.bench.libraries.LongMessages.Shape;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** NTRUwithAES-GCM against the JDK's AES-GCM alone. */
final class LongMessagesPart implements Part {
    private static final Target LARGE = Target.atLeast(0.8);
    private static final List<Task> TASKS = List.of(Task.ENCRYPT, Task.DECRYPT);

    /** Large arrays keep a default heap changing size, and its page faults would swamp both sides' times. */
    private static final Jvm FIXED_HEAP = Jvm.JDK_25.with("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");

    @Override
    public String name() {
        return "long-messages";
    }

    @Override
    public void run(Lab lab) throws IOException {
        Table table = new Table(
                "key", "message", "operation", "NTRUwithAES-GCM, µs", "AES-GCM alone, µs", "relative speed", "target");
        for (String set : Comparison.DEFAULT_SETS) {
            Timings timings = lab.time(
                    Fork.of(LongMessages.class, set).timing(operations()).on(FIXED_HEAP));
            for (Shape shape : Shape.values()) {
                for (Task task : TASKS) {
                    double hybrid = timings.micros(LongMessages.operationName(Algorithm.HYBRID, task, shape));
                    double alone = timings.micros(LongMessages.operationName(Algorithm.AES_ALONE, task, shape));
                    boolean small = shape == Shape.SMALL;
                    table.row(
                            set,
                            label(shape),
                            task == Task.ENCRYPT ? "encrypt" : "decrypt",
                            number(hybrid),
                            number(alone),
                            small ? ratio(alone / hybrid) : LARGE.judge(alone / hybrid),
                            small ? Figures.NONE : LARGE.toString());
                }
            }
        }
        lab.publish(Comparison.PAGE, "long-messages", table.markdown());
    }

    private static List<String> operations() {
        List<String> names = new ArrayList<>();
        for (Shape shape : Shape.values()) {
            for (Task task : TASKS) {
                Stream.of(Algorithm.values()).forEach(each -> names.add(LongMessages.operationName(each, task, shape)));
            }
        }
        return names;
    }

    private static String label(Shape shape) {
        String size = shape == Shape.SMALL ? (shape.bytes >> 10) + " KB" : (shape.bytes >> 20) + " MB";
        return shape.intoBuffer ? size + ", into the caller's array" : size;
    }
}
