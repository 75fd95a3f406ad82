package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.CatalogEntry;
import dev.ntrusves.internal.params.UserSets;
import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sets that one provider knows by name. Immutable. */
public final class SetRegistry {
    /** Not a constant, which would be lost for good if making it failed once. */
    private static @Nullable SetRegistry builtIn;

    private final List<NamedSet> sets;
    private final Map<String, NamedSet> byLowerCaseName = new HashMap<>();

    private SetRegistry(List<NamedSet> inherited, List<CatalogEntry> added) {
        List<NamedSet> all = new ArrayList<>(inherited);
        for (CatalogEntry entry : added) {
            all.add(new NamedSet(entry));
        }
        for (NamedSet set : all) {
            byLowerCaseName.put(set.name().toLowerCase(Locale.ROOT), set);
        }
        sets = List.copyOf(all);
    }

    /** Returns the registry of the built-in sets. */
    public static synchronized SetRegistry builtIn() {
        if (builtIn == null) {
            builtIn = new SetRegistry(List.of(), Catalog.builtIn().entries());
        }
        return builtIn;
    }

    /** Returns a registry that also has the user's sets from a file or a folder. */
    public SetRegistry with(Path fileOrFolder) throws IOException, InvalidAlgorithmParameterException {
        return new SetRegistry(
                sets,
                UserSets.read(fileOrFolder, sets.stream().map(NamedSet::entry).toList()));
    }

    /** Returns the built-in sets in the catalog's order, then the user's. */
    public List<NamedSet> sets() {
        return sets;
    }

    /** Looks a set up in any letter case. */
    public NamedSet named(String name) throws InvalidAlgorithmParameterException {
        NamedSet set = find(name);
        if (set == null) {
            throw refusal(name, any -> true);
        }
        return set;
    }

    /** Looks up a set to make keys in, of the given algorithm or, if that is null, of either. */
    public NamedSet generating(String name, @Nullable Algorithm algorithm) throws InvalidAlgorithmParameterException {
        NamedSet set = find(name);
        if (set == null || !generates(set, algorithm)) {
            throw refusal(name, other -> generates(other, algorithm));
        }
        return set;
    }

    /** Looks up a set to derive a key from a seed in. */
    public NamedSet seeding(String name) throws InvalidAlgorithmParameterException {
        NamedSet set = find(name);
        return set != null && set.hasSeeds() ? set : generating(name, null);
    }

    @Nullable
    NamedSet find(String name) {
        return byLowerCaseName.get(name.toLowerCase(Locale.ROOT));
    }

    private static boolean generates(NamedSet set, @Nullable Algorithm algorithm) {
        return set.canGenerate() && (algorithm == null || set.kind() == algorithm);
    }

    private InvalidAlgorithmParameterException refusal(String name, Predicate<NamedSet> offered) {
        NamedSet set = find(name);
        NamedSet binary = find(name + "-binary");
        NamedSet ternary = find(name + "-ternary");
        if (set == null && binary != null && ternary != null) {
            return new InvalidAlgorithmParameterException(
                    "Two unrelated sets are called " + name + "; choose " + binary + " or " + ternary);
        }
        if (set != null && set.entry().weakness() != null) {
            return new InvalidAlgorithmParameterException(
                    set + " is too weak: " + set.entry().weakness());
        }
        String cause;
        if (set == null) {
            cause = "Unknown parameter set " + name;
        } else if (set.canGenerate()) {
            cause = set + " is a set of the algorithm " + set.algorithm();
        } else {
            cause = "Keys of " + set + " can be imported but not generated";
        }
        List<String> names = sets.stream().filter(offered).map(NamedSet::name).toList();
        return new InvalidAlgorithmParameterException(cause + "; choose one of " + String.join(", ", names));
    }
}
