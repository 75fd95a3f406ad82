package dev.ntrusves.internal.params;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in parameter sets: the folder params/, as it is packed into the jar. */
public final class Catalog {
    /** The ending of a parameter file's name. */
    static final String EXTENSION = ".conf";

    private static final String FOLDER = "/dev/ntrusves/params/";
    private static @Nullable Catalog builtIn;

    private final List<CatalogEntry> entries;

    private Catalog() {
        List<CatalogEntry> rows = new ArrayList<>();
        for (String line : Fields.contentLines(resource("catalog.txt"))) {
            rows.add(new CatalogEntry(Fields.split(line, " ")));
        }
        entries = List.copyOf(rows);
    }

    /** Returns the catalog, having read no set's own file. */
    public static synchronized Catalog builtIn() {
        if (builtIn == null) {
            builtIn = new Catalog();
        }
        return builtIn;
    }

    /** Returns every set, in the order of catalog.txt. */
    public List<CatalogEntry> entries() {
        return entries;
    }

    /** Returns the numbers of a set that is known to be built in under exactly this name. */
    public Parameters parameters(String name) {
        for (CatalogEntry entry : entries) {
            if (entry.name().equals(name)) {
                return entry.parameters();
            }
        }
        throw new IllegalArgumentException("No built-in parameter set is called " + name);
    }

    static Parameters readBuiltIn(String name) {
        String file = name + EXTENSION;
        try {
            return SetFile.read(new Fields(file, resource(file)));
        } catch (InvalidAlgorithmParameterException e) {
            throw new ProviderException("The provider's jar has a bad parameter set: " + e.getMessage(), e);
        }
    }

    private static String resource(String file) {
        try (InputStream in = Catalog.class.getResourceAsStream(FOLDER + file)) {
            if (in == null) {
                throw new ProviderException("The provider's jar lacks " + FOLDER + file);
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new ProviderException("Cannot read " + FOLDER + file + " from the provider's jar", e);
        }
    }
}
