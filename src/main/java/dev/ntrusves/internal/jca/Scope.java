package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.SetRegistry;
import org.jspecify.annotations.Nullable;

/** The keys that a generator or a factory deals in: those of an algorithm or, if {@code only} is set, of that set. */
record Scope(
        SetRegistry sets, Algorithm algorithm, @Nullable NtruSet only) {}
