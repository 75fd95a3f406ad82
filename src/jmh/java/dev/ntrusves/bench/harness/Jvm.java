package dev.ntrusves.bench.harness;

import java.util.List;
import java.util.stream.Stream;

/** A Java release and the flags to start it with. It inherits none from the JVM that runs the benchmarks. */
public record Jvm(int release, List<String> flags) {
    public static final Jvm JDK_17 = new Jvm(17, List.of());
    public static final Jvm JDK_25 = new Jvm(25, List.of());

    public Jvm with(String... more) {
        return new Jvm(release, Stream.concat(flags.stream(), Stream.of(more)).toList());
    }

    @Override
    public String toString() {
        return ("JDK " + release + " " + String.join(" ", flags)).strip();
    }
}
