package dev.ntrusves.bench.timing;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    private final FileOutputStream marker = new FileOutputStream(FileDescriptor.err);
    private final BufferedReader stepper;
    private Object result;

    private Traces(String program) throws Exception {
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
        trace(input -> input, program); // the first trace also shows the JVM linking its own calls
    }

    /** Takes the program built from src/jmh/trace/step.c, and optionally a regular expression for the experiments. */
    public static void main(String[] args) throws Exception {
        Traces traces = new Traces(args[0]);
        boolean asExpected = true;
        for (Experiment<?> experiment : Experiments.all()) {
            if (args.length < 2 || experiment.name().matches(args[1])) {
                asExpected &= traces.haveOnePath(experiment) != experiment.isControl();
            }
        }
        System.exit(asExpected ? 0 : 1);
    }

    private <T> boolean haveOnePath(Experiment<T> experiment) throws Exception {
        List<Specimen<T>> inputs = new ArrayList<>();
        for (var maker : experiment.classes()) {
            inputs.add(new Specimen<>(maker.call()));
        }
        Specimen<T> slot = new Specimen<>(experiment.classes().get(0).call());
        for (int i = 0; i < WARM_UP; i++) {
            slot.become(inputs.get(i % inputs.size()));
            result = experiment.operation().apply(slot.input());
        }
        List<String> paths = new ArrayList<>();
        for (int attempt = 0; attempt < ATTEMPTS && paths.stream().distinct().count() != 1; attempt++) {
            paths.clear();
            System.gc(); // so that no allocation has to ask the JVM for room
            result = experiment.operation().apply(slot.input());
            for (Specimen<T> input : inputs) {
                slot.become(input);
                paths.add(trace(experiment.operation(), slot.input()));
            }
        }
        List<String> distinct = paths.stream().distinct().toList();
        System.out.println(experiment.name() + ": " + paths.size() + " classes take the paths " + distinct);
        return distinct.size() == 1;
    }

    private <T> String trace(Experiment.Operation<T, ?> operation, T input) throws Exception {
        marker.write('.');
        result = operation.apply(input);
        Thread.yield();
        return stepper.readLine();
    }
}
