package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.SetNames;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

final class ParamsCommand extends Subcommand {
    private final Supplier<List<String>> names = options.positional("SET")
            .completions(new SetNames())
            .help("List only these.")
            .list(String.class);

    ParamsCommand(Terminal terminal) {
        super(terminal, "Lists the parameter sets.");
    }

    @Override
    void run(NtruProvider provider) throws IOException, GeneralSecurityException {
        List<ParameterSet> sets = names.get().isEmpty() ? provider.parameterSets() : named(provider, names.get());
        String row = nameColumn(sets) + "  %-9s  %-11s  %8s  %6s  %7s  %10s  %7s";
        StringBuilder table = new StringBuilder(String.format(
                row, "set", "algorithm", "status", "strength", "public", "private", "ciphertext", "message"));
        for (ParameterSet set : sets) {
            table.append('\n')
                    .append(String.format(
                            row,
                            set.name(),
                            set.algorithm(),
                            status(set),
                            set.strength().isPresent() ? set.strength().getAsInt() : "-",
                            set.publicKeyBytes(),
                            set.privateKeyBytes(),
                            set.ciphertextBytes(),
                            set.maxMessageBytes() > 0 ? set.maxMessageBytes() : "-"));
        }
        print(table + "\n\nStrength is in bits, the lower of two estimates. Sizes are in bytes, without ASN.1.");
    }

    static List<ParameterSet> named(NtruProvider provider, List<String> names) throws GeneralSecurityException {
        List<ParameterSet> sets = new ArrayList<>();
        for (String name : names) {
            sets.add(provider.parameterSet(name));
        }
        return sets;
    }

    /** Returns the format of a column that fits each of the names. */
    static String nameColumn(List<ParameterSet> sets) {
        return "%-" + sets.stream().mapToInt(set -> set.name().length()).max().orElseThrow() + "s";
    }

    static String status(ParameterSet set) {
        return set.status().name().toLowerCase(Locale.ROOT);
    }
}
