package dev.ntrusves.bench.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that the comparison, the papers' tables and the timing test share. */
final class Settings {
    @Parameters(paramLabel = "PART", description = "The parts to run. The default is all of them.")
    List<String> parts = new ArrayList<>();

    @Option(
            names = "--effort",
            paramLabel = "FACTOR",
            description = "Multiply the warm-up and the samples. Below 1, implies --draft.")
    double effort = 1;

    @Option(
            names = "--forks",
            paramLabel = "FACTOR",
            description = "Multiply the number of JVMs behind each JMH figure.")
    int forks = 1;

    @Option(names = "--draft", description = "Write under target/benchmark-draft, and leave the pages alone.")
    boolean draft;

    @Option(names = "--smoke", description = "Run each benchmark class for an instant. Implies --draft.")
    boolean smoke;

    @Option(names = "--dry-run", description = "List the measurements and check the pages. Measure and write nothing.")
    boolean dryRun;

    @Option(names = "--jdk", paramLabel = "RELEASE=FOLDER", description = "Where JDK 17 or 25 is installed.")
    Map<Integer, Path> jdks = new HashMap<>();

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    boolean isDraft() {
        return draft || smoke || effort < 1;
    }

    /** Returns how much to do of something that a default run does {@code usual} of. */
    int scaled(int usual) {
        return (int) Math.ceil(usual * (smoke ? 0.001 : effort));
    }
}
