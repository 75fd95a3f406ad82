package dev.ntrusves.bench.harness;

/** How long a run measures. Times are in milliseconds. */
public enum Effort {
    FULL("full run", 40, 3000, 600, 7),
    QUICK("quick run, with little warm-up", 20, 1000, 200, 5),
    SMOKE("smoke run", 1, 0, 0, 1);

    private final String label;
    private final int iteration;
    private final int warmUpPerFork;
    private final int warmUpPerOperation;
    private final int rounds;

    Effort(String label, int iteration, int warmUpPerFork, int warmUpPerOperation, int rounds) {
        this.label = label;
        this.iteration = iteration;
        this.warmUpPerFork = warmUpPerFork;
        this.warmUpPerOperation = warmUpPerOperation;
        this.rounds = rounds;
    }

    /** How often to repeat something that a full run repeats {@code full} times. */
    public int repeats(int full) {
        return switch (this) {
            case FULL -> full;
            case QUICK -> (full + 2) / 3;
            case SMOKE -> 1;
        };
    }

    String label() {
        return label;
    }

    int iterationMillis() {
        return iteration;
    }

    /** A round is one iteration of each of the fork's operations. */
    int warmUpRounds(Fork fork) {
        int count = fork.operations().size();
        double millis = fork.warmUpFactor() * Math.max(warmUpPerFork, count * warmUpPerOperation);
        return (int) Math.ceil(millis / (count * iteration));
    }

    int measuredRounds() {
        return rounds;
    }

    /** The time inside JMH's iterations; starting the JVMs and making the inputs come on top. */
    double seconds(Fork fork) {
        int iterations = (warmUpRounds(fork) + rounds) * fork.operations().size();
        return repeats(fork.repeats()) * iterations * iteration / 1000.0;
    }
}
