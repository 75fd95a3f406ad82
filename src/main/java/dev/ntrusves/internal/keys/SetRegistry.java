package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.Fields;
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

    private final List<KemSet> kemSets;
    private final List<SvesSet> svesSets;
    private final List<NtruSet> sets;
    private final Map<String, NtruSet> byLowerCaseName = new HashMap<>();

    private SetRegistry(List<KemSet> kemSets, List<SvesSet> svesSets) {
        this.kemSets = List.copyOf(kemSets);
        this.svesSets = List.copyOf(svesSets);
        List<NtruSet> all = new ArrayList<>(kemSets);
        all.addAll(svesSets);
        for (NtruSet set : all) {
            byLowerCaseName.put(set.name().toLowerCase(Locale.ROOT), set);
        }
        sets = List.copyOf(all);
    }

    /** Returns the registry of the sets in catalog.txt, having read no set's own file. */
    public static synchronized SetRegistry builtIn() {
        if (builtIn == null) {
            List<KemSet> kem = new ArrayList<>();
            List<SvesSet> sves = new ArrayList<>();
            for (List<String> row : BuiltInFiles.catalog()) {
                KeyForm form = NtruSet.form(row);
                if (form == KeyForm.KEM) {
                    kem.add(new KemSet(row));
                } else if (form == KeyForm.COMPOSITE) {
                    kem.add(new CompositeSet(row));
                } else {
                    sves.add(new SvesSet(row));
                }
            }
            builtIn = new SetRegistry(kem, sves);
        }
        return builtIn;
    }

    /** Returns a registry that also has the user's sets from a file or a folder. */
    public SetRegistry with(Path fileOrFolder) throws IOException, InvalidAlgorithmParameterException {
        List<SvesSet> more = new ArrayList<>(svesSets);
        for (Fields file : UserSets.read(fileOrFolder)) {
            SvesSet set = SvesSet.ofUser(file);
            if (more.stream().anyMatch(other -> other.name().equalsIgnoreCase(set.name()))) {
                throw file.refuse("name", "another set is called " + set);
            }
            more.add(set);
        }
        return new SetRegistry(kemSets, more);
    }

    /** Returns the KEM set that has this algorithm identifier, or null. */
    @Nullable
    KemSet kemSet(String oid) {
        for (KemSet set : kemSets) {
            if (set.algorithmOid().equals(oid)) {
                return set;
            }
        }
        return null;
    }

    /** Returns the sets of SVES. */
    public List<SvesSet> svesSets() {
        return svesSets;
    }

    /** Tells whether text from a key could be a set's name, and so is fit to repeat in a message. */
    static boolean isName(String text) {
        return text.matches("[\\w-]{1,64}");
    }

    /** Returns the built-in sets in the catalog's order, then the user's. */
    public List<NtruSet> sets() {
        return sets;
    }

    /** Looks a set up in any letter case. */
    public NtruSet named(String name) throws InvalidAlgorithmParameterException {
        NtruSet set = find(name);
        if (set == null) {
            throw refusal(name, any -> true);
        }
        return set;
    }

    /** Looks up a set to make keys in, of the given algorithm or, if that is null, of either. */
    public NtruSet generating(String name, @Nullable Algorithm algorithm) throws InvalidAlgorithmParameterException {
        NtruSet set = find(name);
        if (set == null || !generates(set, algorithm)) {
            throw refusal(name, other -> generates(other, algorithm));
        }
        return set;
    }

    /** Looks up a set to derive a key from a seed in. It may be too weak for new keys, since seeds are stored. */
    public NtruSet seeding(String name) throws InvalidAlgorithmParameterException {
        NtruSet set = find(name);
        return set != null && !set.isImportedOnly() ? set : generating(name, null);
    }

    private @Nullable NtruSet find(String name) {
        return byLowerCaseName.get(name.toLowerCase(Locale.ROOT));
    }

    private static boolean generates(NtruSet set, @Nullable Algorithm algorithm) {
        return set.canGenerate() && (algorithm == null || set.kind() == algorithm);
    }

    private InvalidAlgorithmParameterException refusal(String name, Predicate<NtruSet> offered) {
        NtruSet set = find(name);
        NtruSet binary = find(name + "-binary");
        NtruSet ternary = find(name + "-ternary");
        if (set == null && binary != null && ternary != null) {
            return new InvalidAlgorithmParameterException(
                    "Two unrelated sets are called " + name + "; choose " + binary + " or " + ternary);
        }
        if (set != null && set.weakness() != null) {
            return new InvalidAlgorithmParameterException(set + " is too weak: " + set.weakness());
        }
        String cause;
        if (set == null) {
            cause = "Unknown parameter set " + name;
        } else if (set.canGenerate()) {
            cause = set + " is a set of the algorithm " + set.algorithm();
        } else {
            cause = "Keys of " + set + " can be imported but not generated";
        }
        List<String> names = sets.stream().filter(offered).map(NtruSet::name).toList();
        return new InvalidAlgorithmParameterException(cause + "; choose one of " + String.join(", ", names));
    }
}
