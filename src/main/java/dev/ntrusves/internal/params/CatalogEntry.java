package dev.ntrusves.internal.params;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A set as the catalog lists it. The file of a built-in set is read when its numbers are first needed. */
public final class CatalogEntry {
    private static final String NONE = "-";

    private final String name;
    private final KeyForm keyForm;
    private final String status;
    private final OptionalInt strength;
    private final @Nullable String identifier;
    private final @Nullable String definition;
    private final @Nullable String weakness;
    private volatile @Nullable Parameters parameters;

    /** A built-in set, from the columns of its row in catalog.txt. */
    CatalogEntry(List<String> row) {
        name = row.get(0);
        keyForm = switch (row.get(1)) {
            case "kem" -> KeyForm.KEM;
            case "designers" -> KeyForm.DESIGNERS;
            case "paper" -> KeyForm.PAPER;
            case "named" -> KeyForm.NAMED;
            default -> throw new IllegalStateException("catalog.txt: " + name + ": unknown form of keys");
        };
        status = row.get(2).toUpperCase(Locale.ROOT);
        strength = row.get(3).equals(NONE)
                ? OptionalInt.empty()
                : OptionalInt.of(Math.min(Integer.parseInt(row.get(3)), Integer.parseInt(row.get(4))));
        identifier = row.get(5).equals(NONE) ? null : row.get(5);
        definition = null;
        weakness = null;
    }

    /** A user's own set. */
    CatalogEntry(SvesParameters set, @Nullable String weakness) {
        this.weakness = weakness;
        name = set.name();
        keyForm = KeyForm.NAMED;
        status = "UNASSESSED";
        strength = OptionalInt.empty();
        identifier = null;
        definition = SetFile.numbers(set);
        parameters = set;
    }

    /** Returns the name as the catalog or the user's file spells it. */
    public String name() {
        return name;
    }

    /** Returns the shape of the set's encoded keys. */
    public KeyForm keyForm() {
        return keyForm;
    }

    /** Returns RECOMMENDED, LEGACY or UNASSESSED. */
    public String status() {
        return status;
    }

    /** Returns the lower of the two estimates of an attack's cost, in bits. */
    public OptionalInt strength() {
        return strength;
    }

    /** Returns the object identifier that names the set in its keys, or null if they spell out its name. */
    public @Nullable String identifier() {
        return identifier;
    }

    /** Returns every field of a user's set but its name, in one fixed spelling; null for a built-in set. */
    public @Nullable String definition() {
        return definition;
    }

    /** Returns why a user's set is too weak for new keys, or null. */
    public @Nullable String weakness() {
        return weakness;
    }

    /** Returns the set's numbers. Threads that race here each read the file, and get equal results. */
    public Parameters parameters() {
        Parameters known = parameters;
        if (known == null) {
            known = Catalog.readBuiltIn(name);
            parameters = known;
        }
        return known;
    }
}
