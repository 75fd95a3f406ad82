package dev.ntrusves.bench.report;

import java.util.List;
import java.util.stream.Stream;

/** A Java release and the flags to start it with. It inherits none from the JVM that runs the command. */
public record Jvm(int release, List<String> flags) {
    public static final Jvm JDK_17 = new Jvm(17, List.of());
    public static final Jvm JDK_25 = new Jvm(25, List.of());

    public Jvm with(String flag) {
        return new Jvm(release, Stream.concat(flags.stream(), Stream.of(flag)).toList());
    }

    public Jvm withVectorApi() {
        return with("--add-modules=jdk.incubator.vector");
    }

    @Override
    public String toString() {
        return ("JDK " + release + " " + String.join(" ", flags)).strip();
    }
}
