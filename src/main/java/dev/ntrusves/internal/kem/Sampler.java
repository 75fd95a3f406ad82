package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Shake128;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.sample.Sort;

/**
 * Turns random bytes into ternary polynomials. None of them touches the last coefficient, which stays zero.
 *
 * <p>Timing: no branch, array index or division depends on the bytes.
 */
final class Sampler {
    /** The bits of random that {@link #bySorting} takes for a coefficient. */
    static final int SORT_KEY_BITS = 30;

    private static final int DOMAIN_BYTES = 8;

    private Sampler() {}

    /** Round 3's Ternary: each coefficient is one byte modulo 3. */
    static void independent(byte[] random, int offset, int[] a) {
        for (int i = 0; i < a.length - 1; i++) {
            a[i] = random[offset + i] & 0xff;
        }
        Coefficients.centreMod3(a);
    }

    /** Round 3's Fixed_Type: weight / 2 ones and as many minus ones, shuffled by sorting on random keys. */
    static void bySorting(byte[] random, int offset, int weight, int[] a, Workspace w) {
        int count = a.length - 1;
        Packing.unpackLsb(random, offset, SORT_KEY_BITS, a, count);
        for (int i = 0; i < count; i++) {
            a[i] = a[i] << 2 | (i < weight / 2 ? 1 : i < weight ? 2 : 0);
        }
        Sort.sort(a, count, w);
        for (int i = 0; i < count; i++) {
            a[i] = Mod3.centre(a[i] & 3);
        }
    }

    /** The 2017 sampler: each coefficient is b0 + b1 - b2 - b3 modulo 3, for four bits of SHAKE128(seed, domain). */
    static int[] binomial(byte[] seed, int domain, Workspace w) {
        int[] a = w.polynomial();
        int count = a.length - 1;
        byte[] input = w.bytes(seed.length + DOMAIN_BYTES);
        System.arraycopy(seed, 0, input, 0, seed.length);
        input[seed.length] = (byte) domain;
        byte[] random = w.bytes(Packing.length(count, 4));
        try (Shake128 stream = new Shake128(input)) {
            stream.squeeze(random);
        }
        Packing.unpackLsb(random, 0, 4, a, count);
        for (int i = 0; i < count; i++) {
            a[i] = (a[i] & 1) + (a[i] >> 1 & 1) - (a[i] >> 2 & 1) - (a[i] >> 3);
        }
        Coefficients.centreMod3(a);
        return a;
    }

    /**
     * Makes the sum of a[i] * a[i + 1] non-negative, which HRSS needs of f and g so that decryption never fails. If the
     * sum is negative it negates every second coefficient, from {@code first} on.
     */
    static void correlate(int[] a, int first) {
        int correlation = 0;
        for (int i = 0; i < a.length - 1; i++) {
            correlation += a[i] * a[i + 1];
        }
        int sign = correlation >> 31 | 1; // correlation < 0 ? -1 : 1
        for (int i = first; i < a.length; i += 2) {
            a[i] *= sign;
        }
    }
}
