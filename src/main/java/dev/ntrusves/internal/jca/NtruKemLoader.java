package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.SetRegistry;

/**
 * The only way to {@link NtruKem}. A shrinker can follow it, while its callers compile and load without the KEM API,
 * which its signature does not mention. They must import it: javac then reads the signature alone, but it would check
 * the body of a class that it first meets inside a method.
 */
final class NtruKemLoader {
    private NtruKemLoader() {}

    /** Returns a {@code KEMSpi}, as the type that {@code Provider.Service.newInstance} has for it. */
    static Object loadKem(SetRegistry sets) {
        return new NtruKem(sets);
    }
}
