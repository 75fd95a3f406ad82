package dev.ntrusves.fuzz;

import dev.ntrusves.cli.keyfile.AgeLinesTarget;
import dev.ntrusves.cli.keyfile.KeyFilesTarget;
import dev.ntrusves.cli.keyfile.RecipientsFilesTarget;
import dev.ntrusves.cli.plugin.PluginTarget;
import dev.ntrusves.internal.age.AgeFilesTarget;
import java.util.List;

/** The fuzz targets by name, and the two methods by which Jazzer calls one. */
public final class Targets {
    static final List<String> NAMES =
            List.of("keys", "sets", "ciphertexts", "age-files", "key-files", "age-lines", "recipients-files", "plugin");

    private static FuzzTarget chosen;

    private Targets() {}

    static FuzzTarget named(String name) throws Exception {
        return switch (name) {
            case "keys" -> new KeysTarget();
            case "sets" -> new SetsTarget();
            case "ciphertexts" -> new CiphertextsTarget();
            case "age-files" -> new AgeFilesTarget();
            case "key-files" -> new KeyFilesTarget();
            case "age-lines" -> new AgeLinesTarget();
            case "recipients-files" -> new RecipientsFilesTarget();
            case "plugin" -> new PluginTarget();
            default -> throw new IllegalArgumentException("No target " + name + "; choose from " + NAMES);
        };
    }

    public static void fuzzerInitialize(String[] arguments) throws Exception {
        chosen = named(arguments[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        chosen.accepts(input);
    }
}
