package dev.ntrusves.cli.keyfile;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.ParameterSet;
import java.util.Iterator;

/** The built-in sets' names, for shell completion. */
public final class SetNames implements Iterable<String> {
    public static final String DEFAULT_SVES = "ees677ep1";
    public static final String DEFAULT_KEM = "ntruhps2048677";

    @Override
    public Iterator<String> iterator() {
        return Ntru.standard().parameterSets().stream().map(ParameterSet::name).iterator();
    }
}
