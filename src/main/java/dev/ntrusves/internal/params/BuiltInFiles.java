package dev.ntrusves.internal.params;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.List;

/** The folder params/, as it is packed into the jar. */
public final class BuiltInFiles {
    /** The ending of a parameter file's name. */
    static final String EXTENSION = ".conf";

    private static final String FOLDER = "/dev/ntrusves/params/";

    private BuiltInFiles() {}

    /** Returns the columns of each row of catalog.txt. */
    public static List<List<String>> catalog() {
        List<List<String>> rows = new ArrayList<>();
        for (String line : Fields.contentLines(read("catalog.txt"))) {
            rows.add(Fields.split(line, " "));
        }
        return rows;
    }

    /** Returns the file of a set that the catalog lists. */
    public static Fields fields(String set) throws InvalidAlgorithmParameterException {
        return new Fields(set + EXTENSION, read(set + EXTENSION));
    }

    private static String read(String file) {
        try (InputStream in = BuiltInFiles.class.getResourceAsStream(FOLDER + file)) {
            if (in == null) {
                throw new ProviderException("The provider's jar lacks " + FOLDER + file);
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new ProviderException("Cannot read " + FOLDER + file + " from the provider's jar", e);
        }
    }
}
