package dev.ntrusves.bench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A command that measures some parts, and writes each into its page as soon as it is done. */
public final class Report {
    private static final Path DRAFT = Path.of("target", "benchmark-draft");

    private final Class<?> main;
    private final List<Jvm> jdks;
    private final List<Part> parts;

    public Report(Class<?> main, List<Jvm> jdks, List<Part> parts) {
        this.main = main;
        this.jdks = jdks;
        this.parts = parts;
    }

    /** Runs the command line and exits. */
    public void main(String[] args) throws Exception {
        Settings settings = new Settings();
        CommandLine command =
                new CommandLine(settings).setCommandName("java -cp target/benchmarks.jar " + main.getName());
        List<String> names = parts.stream().map(Part::name).toList();
        command.getCommandSpec().usageMessage().sortOptions(false).footer("%nParts: " + String.join(" ", names));
        try {
            command.parseArgs(args);
            if (!names.containsAll(settings.parts)) {
                throw new ParameterException(command, "The parts are: " + String.join(" ", names));
            }
            if (!(settings.effort > 0) || settings.forks < 1) {
                throw new ParameterException(command, "--effort and --forks must be positive");
            }
            if (settings.help) {
                command.usage(System.out);
            } else if (!run(settings)) {
                System.err.println("A check failed. The tables mark its figure in bold.");
                System.exit(1);
            }
        } catch (ParameterException | IOException | UncheckedIOException e) {
            System.err.println((e instanceof UncheckedIOException ? e.getCause() : e).getMessage());
            System.exit(e instanceof ParameterException ? 2 : 1);
        }
    }

    /** Tells whether every check held. */
    private boolean run(Settings settings) throws Exception {
        Machine machine = new Machine(settings.jdks);
        Pages pages = new Pages(settings.isDraft() ? DRAFT : Path.of(""), !settings.dryRun);
        Lab lab = new Lab(settings, machine, pages);
        String conditions = settings.dryRun ? "" : "Measured on " + machine.describe(jdks) + ".";
        for (Part part : parts) {
            if (!settings.parts.isEmpty() && !settings.parts.contains(part.name())) {
                continue;
            }
            System.out.println("== " + part.name());
            long start = System.nanoTime();
            String text = part.author().write(lab);
            pages.fill(part.page(), part.name(), text);
            String before = pages.fill(part.page(), "machine", conditions);
            if (!settings.dryRun) {
                lab.saveResults("target/benchmark-results/" + main.getSimpleName() + "/" + part.name());
                System.out.printf("%n%s%n== %s took %.0f s%n", text, part.name(), (System.nanoTime() - start) / 1e9);
                if (!before.isEmpty() && !before.equals(conditions) && !settings.parts.isEmpty()) {
                    System.out.println("warning: the rest of " + part.page() + " is from elsewhere. " + before);
                }
            }
        }
        if (settings.dryRun) {
            System.out.println(lab.plan());
        } else if (settings.isDraft()) {
            System.out.println("The pages and results are in " + DRAFT);
        }
        return lab.checksHeld();
    }
}
