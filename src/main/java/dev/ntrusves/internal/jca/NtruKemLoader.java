package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.SetRegistry;

/**
 * The only way to {@link NtruKem}. A shrinker can follow it, while its callers compile and load without the KEM API,
 * which its signature does not mention.
 */
final class NtruKemLoader {
    private NtruKemLoader() {}

    /** Returns a {@code KEMSpi}, as the type that {@code Provider.Service.newInstance} has for it. */
    static Object load(SetRegistry sets) {
        return new NtruKem(sets);
    }
}
