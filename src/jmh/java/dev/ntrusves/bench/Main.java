package dev.ntrusves.bench;

import dev.ntrusves.bench.compare.Comparison;
import dev.ntrusves.bench.harness.Effort;
import dev.ntrusves.bench.harness.Machine;
import dev.ntrusves.bench.harness.MissingResultException;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Purpose;
import dev.ntrusves.bench.harness.Session;
import dev.ntrusves.bench.papers.Papers;
import dev.ntrusves.bench.timing.TimingPart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of {@code benchmarks.jar}. */
@Command(
        name = "java -jar target/benchmarks.jar",
        description = "Measures, and writes the tables and charts of the documentation. Run it in the top folder.",
        sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final Map<String, List<Part>> SUITES = new LinkedHashMap<>();

    static {
        SUITES.put("compare", Comparison.ALL);
        SUITES.put("width", Comparison.WIDTH);
        SUITES.put("papers", Papers.ALL);
        SUITES.put("security", List.of(new TimingPart()));
    }

    @Parameters(paramLabel = "NAME", arity = "1..*", description = "Suites, or single parts of them; see below.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--quick", description = "Measure for about a third of the time, with little warm-up.")
    private boolean quick;

    @Option(names = "--print", description = "Print the tables and change no file.")
    private boolean print;

    @Option(names = "--redraw", description = "Write the pages from the results in target/benchmark-results.")
    private boolean redraw;

    @Option(names = "--smoke", description = "Run everything for an instant, to see that it works. Implies --print.")
    private boolean smoke;

    @Option(names = "--dry-run", description = "List the measurements and check the pages. Measure and write nothing.")
    private boolean dryRun;

    @Option(names = "--jdk", paramLabel = "RELEASE=FOLDER", description = "Where JDK 17 or 25 is installed.")
    private Map<Integer, Path> jdks = new HashMap<>();

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    @Spec
    private CommandSpec spec;

    public static void main(String[] args) {
        CommandLine command = new CommandLine(new Main()).setExecutionExceptionHandler((failure, unused, parsed) -> {
            if (!(failure instanceof IOException || failure instanceof MissingResultException)) {
                throw failure;
            }
            System.err.println("benchmarks: " + failure.getMessage());
            return 1;
        });
        command.getCommandSpec()
                .usageMessage()
                .footer(SUITES.entrySet().stream()
                        .map(suite -> "%n" + suite.getKey() + ": "
                                + String.join(
                                        " ",
                                        suite.getValue().stream()
                                                .map(Part::name)
                                                .toList()))
                        .toArray(String[]::new));
        System.exit(command.execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Effort effort = smoke ? Effort.SMOKE : quick ? Effort.QUICK : Effort.FULL;
        Session session = new Session(new Machine(jdks), effort, purpose());
        for (Part part : selected()) {
            session.run(part);
        }
        return 0;
    }

    private Purpose purpose() {
        if (redraw && (print || smoke)) {
            throw new ParameterException(spec.commandLine(), "--redraw writes the pages; --print and --smoke do not");
        }
        if (dryRun) {
            return Purpose.DRY_RUN;
        }
        return redraw ? Purpose.REDRAW : print || smoke ? Purpose.PRINT : Purpose.MEASURE;
    }

    private Set<Part> selected() {
        Map<String, List<Part>> choices = new HashMap<>(SUITES);
        SUITES.values().forEach(suite -> suite.forEach(part -> choices.put(part.name(), List.of(part))));
        Set<Part> parts = new LinkedHashSet<>();
        for (String name : names) {
            if (!choices.containsKey(name)) {
                throw new ParameterException(spec.commandLine(), "There is no suite or part called " + name);
            }
            parts.addAll(choices.get(name));
        }
        return parts;
    }
}
