package dev.ntrusves.bench;

import dev.ntrusves.internal.keys.KemSet;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.spec.ParameterSet;
import java.util.List;

/** The provider's own view of its sets, for what measures below the public API. */
public final class BuiltInSets {
    private BuiltInSets() {}

    public static SvesSet sves(String name) {
        return find(name, SvesSet.class);
    }

    public static KemSet kem(String name) {
        return find(name, KemSet.class);
    }

    private static <S extends ParameterSet> S find(String name, Class<S> kind) {
        List<S> sets = SetRegistry.builtIn().sets().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
        return sets.stream()
                .filter(set -> set.name().equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not one of " + sets));
    }
}
