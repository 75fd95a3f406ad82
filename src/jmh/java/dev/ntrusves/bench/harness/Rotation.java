package dev.ntrusves.bench.harness;

import dev.ntrusves.internal.poly.KernelSwitch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The one JMH benchmark: iteration i runs operation i mod k of a workload.
 *
 * <p>The operations thus warm up the code that they have in common once, are compiled with the mixed profile that an
 * application gives them, and meet the same noise, which cancels in their ratios. The price is an interface call, a
 * few nanoseconds, in every figure.
 */
@State(Scope.Thread)
public class Rotation {
    private final List<Operation<?>> operations = new ArrayList<>();
    private Operation<?> current;
    private int iteration;
    private int turn;

    /** The workload, which all threads share. */
    @State(Scope.Benchmark)
    public static class Shared {
        /** The class name, then the constructor's arguments, separated by commas. */
        @Param("")
        public String workload;

        @Param("")
        public String operations;

        private Workload instance;

        @Setup(Level.Trial)
        public void create() throws ReflectiveOperationException {
            KernelSwitch.tryVectorApi();
            List<String> words = List.of(workload.split(","));
            Class<?>[] types = new Class<?>[words.size() - 1];
            Arrays.fill(types, String.class);
            instance = Class.forName(words.get(0))
                    .asSubclass(Workload.class)
                    .getConstructor(types)
                    .newInstance(words.subList(1, words.size()).toArray());
        }
    }

    @Setup(Level.Trial)
    public void prepare(Shared shared) throws Exception {
        for (String name : shared.operations.split(",")) {
            operations.add(shared.instance.operation(name));
        }
    }

    @Setup(Level.Iteration)
    public void rotate() {
        current = operations.get(iteration++ % operations.size());
    }

    @Benchmark
    public void run(Blackhole sink) throws Exception {
        sink.consume(current.run(turn++ & Integer.MAX_VALUE));
    }
}
