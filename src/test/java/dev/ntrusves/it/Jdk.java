package dev.ntrusves.it;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An installed JDK: the one that runs the tests, or one named by JDK17_HOME or JDK25_HOME. */
record Jdk(int release, Path home) {
    static final Jdk CURRENT = new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));

    static List<Jdk> all() {
        List<Jdk> all = new ArrayList<>(List.of(CURRENT));
        for (int release : new int[] {17, 25}) {
            String home = System.getenv().getOrDefault("JDK" + release + "_HOME", "");
            if (release != CURRENT.release && !home.isEmpty()) {
                all.add(new Jdk(release, Path.of(home)));
            }
        }
        return all;
    }

    static Optional<Jdk> of(int release) {
        return all().stream().filter(jdk -> jdk.release == release).findFirst();
    }

    @Override
    public String toString() {
        return "JDK " + release;
    }
}
