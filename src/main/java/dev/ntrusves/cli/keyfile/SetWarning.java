package dev.ntrusves.cli.keyfile;

import dev.ntrusves.spec.ParameterSet;
import java.util.Optional;

/** What to tell a user whose new keys or data are about to rely on a set that is not recommended. */
public final class SetWarning {
    private SetWarning() {}

    public static Optional<String> about(ParameterSet set) {
        if (set.status() == ParameterSet.Status.LEGACY) {
            return Optional.of(
                    "warning: " + set.name() + " is a legacy set; 'ntrusves params' lists the recommended ones");
        }
        if (!set.canGenerate()) {
            return Optional.of(
                    "warning: the secrets of " + set.name() + " can be guessed; use it only to read old data");
        }
        if (set.status() == ParameterSet.Status.UNASSESSED) {
            return Optional.of("warning: the strength of " + set.name() + " is unassessed");
        }
        return Optional.empty();
    }
}
