package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.ParameterSet;
import java.util.Iterator;

/** The built-in sets' names, for shell completion. */
final class SetNames implements Iterable<String> {
    static final String DEFAULT_SVES = "ees677ep1";
    static final String DEFAULT_KEM = "ntruhps2048677";

    @Override
    public Iterator<String> iterator() {
        return Ntru.standard().parameterSets().stream().map(ParameterSet::name).iterator();
    }
}
