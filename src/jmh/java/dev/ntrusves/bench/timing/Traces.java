package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.VectorApi;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Checks what C2 has compiled, with no statistics: steps through each experiment one machine instruction at a time, and
 * compares the addresses between its classes. Any branch on a secret makes them differ. It does not see which data are
 * read, or how long an instruction takes.
 */
public final class Traces {
    private static final int WARM_UP = 20_000;
    /** A trace also changes if the JVM happens to step in. That does not repeat, but a branch on a secret does. */
    private static final int ATTEMPTS = 3;

    private static final byte[] MARK = {'.'};

    private final FileOutputStream marker = new FileOutputStream(FileDescriptor.err);
    private final BufferedReader stepper;
    private Object result;

    private Traces(String program) throws IOException {
        String thread = Files.readSymbolicLink(Path.of("/proc/thread-self"))
                .getFileName()
                .toString();
        stepper = new ProcessBuilder(program, thread)
                .redirectError(Redirect.INHERIT)
                .start()
                .inputReader();
        if (stepper.readLine() == null) {
            throw new IOException(program + " could not attach");
        }
    }

    /** Takes the program built from src/jmh/trace/step.c, and optionally a regular expression for the experiments. */
    public static void main(String[] args) throws Exception {
        VectorApi.useIfPresent();
        Traces traces = new Traces(args[0]);
        boolean asExpected = true;
        int traced = 0;
        for (Experiments.Group group : Experiments.Group.values()) {
            for (Experiment<?> experiment : Experiments.of(group)) {
                if (experiment.traceable()
                        && (args.length < 2 || experiment.name().matches(args[1]))) {
                    traced++;
                    asExpected &= traces.haveOnePath(experiment) != (group == Experiments.Group.CONTROLS);
                }
            }
        }
        if (traced == 0) {
            System.err.println("No experiment that can be traced matches " + args[1]);
        }
        System.exit(asExpected && traced > 0 ? 0 : 1);
    }

    private <T> boolean haveOnePath(Experiment<T> experiment) throws Exception {
        List<Specimen<T>> inputs = new ArrayList<>();
        for (var maker : experiment.classes()) {
            inputs.add(new Specimen<>(maker.call()));
        }
        Specimen<T> slot = new Specimen<>(experiment.classes().get(0).call());
        for (int i = 0; i < WARM_UP; i++) {
            slot.become(inputs.get(i % inputs.size()));
            run(experiment, slot.input(), 0);
        }
        // The latest path of each class. Tracing them in turn lets one disturbed first trace cost only one more.
        List<String> paths = new ArrayList<>();
        for (int i = 0; i < ATTEMPTS * inputs.size(); i++) {
            slot.become(inputs.get(i % inputs.size()));
            run(experiment, slot.input(), 1);
            paths.add(stepper.readLine());
            if (paths.size() > inputs.size()) {
                paths.remove(0);
            }
            if (Collections.frequency(paths, paths.get(0)) == inputs.size()) {
                break;
            }
        }
        List<String> distinct = paths.stream().distinct().toList();
        System.out.println(experiment.name() + ": " + paths.size() + " classes take the paths " + distinct);
        return distinct.size() == 1;
    }

    /** With marks of no bytes nothing is traced, so that this method too can be compiled first. */
    private <T> void run(Experiment<T> experiment, T input, int markBytes) throws Exception {
        marker.write(MARK, 0, markBytes);
        result = experiment.operation().apply(input);
        marker.write(MARK, 0, markBytes);
    }
}
