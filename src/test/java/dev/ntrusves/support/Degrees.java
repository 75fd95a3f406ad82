package dev.ntrusves.support;

import dev.ntrusves.internal.keys.KemSet;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesSet;
import java.util.stream.IntStream;

/** The N of parameter sets. */
public final class Degrees {
    private Degrees() {}

    public static int of(NtruSet set) {
        return set instanceof SvesSet sves
                ? sves.dialect().set.n()
                : ((KemSet) set).parameters().n();
    }

    /** Returns each N that a built-in set has, once. */
    public static IntStream builtIn() {
        return SetRegistry.builtIn().sets().stream().mapToInt(Degrees::of).distinct();
    }
}
