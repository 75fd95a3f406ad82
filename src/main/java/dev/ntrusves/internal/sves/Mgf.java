package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Compaction;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Workspace;
import java.security.MessageDigest;
import java.util.Arrays;

/**
 * The mask generation function: derives n digits modulo p from R = r * h. It is MGF1 in the binary sets and MGF-TP-1 in
 * the ternary ones.
 *
 * <p>Timing: hides R and the mask, unless the {@link Budget} of bytes runs out.
 */
final class Mgf {
    /** A byte below 3^5 gives five trits, and any other is skipped. */
    private static final int LIMIT = 243;

    private final SvesParameters set;
    private final int budget;

    Mgf(SvesParameters set) {
        this(set, set.p() == 2 ? 0 : budget(set.tritBytes()));
    }

    Mgf(SvesParameters set, int budget) {
        this.set = set;
        this.budget = budget;
    }

    private static int budget(int wanted) {
        double[] chances = new double[wanted];
        Arrays.fill(chances, LIMIT / 256.0);
        return Budget.trials(chances);
    }

    /** Returns at least n numbers, 0 to 244, that are the mask modulo p. R is reduced modulo q. */
    int[] mask(int[] bigR, MessageDigest hash, Workspace w) {
        int n = set.n();
        int length = Packing.length(n, set.p() - 1); // the seed is R mod 2, or R mod 4
        byte[] packed = w.bytes(length + Seed.COUNTER_BYTES);
        Seed seed = Seed.of(hash, packed, length);
        switch (set.dialect()) {
            case BINARY -> Packing.packLsb(bigR, n, 1, packed, 0);
            case EESS -> packPairs(bigR, packed);
            case BC -> Packing.packLsb(bigR, n, 2, packed, 0);
        }
        if (set.dialect() != Dialect.BINARY) {
            return trits(seed.hashed(w), w);
        }
        int[] mask = w.polynomial();
        Packing.unpackLsb(seed.stream(length, w), 0, 1, mask, n);
        return mask;
    }

    /** As {@link Packing#packMsb} with two bits, and three times as fast because the shifts are constants. */
    private static void packPairs(int[] a, byte[] out) {
        int whole = a.length / 4;
        for (int j = 0; j < whole; j++) {
            out[j] = (byte) (a[4 * j] << 6 | (a[4 * j + 1] & 3) << 4 | (a[4 * j + 2] & 3) << 2 | (a[4 * j + 3] & 3));
        }
        for (int i = 4 * whole; i < a.length; i++) {
            out[whole] |= (byte) ((a[i] & 3) << (6 - 2 * (i & 3)));
        }
    }

    private int[] trits(Seed seed, Workspace w) {
        int wanted = set.tritBytes();
        for (int count = budget; ; count *= 2) {
            byte[] stream = seed.stream(count, w);
            int[] kept = w.ints(count);
            for (int i = 0; i < count; i++) {
                kept[i] = (stream[i] & 0xff) | ~Masks.less(stream[i] & 0xff, LIMIT);
            }
            if (Compaction.keep(kept, wanted, w) >= wanted) {
                return digits(kept, wanted, w);
            }
        }
    }

    /** Digit k of x is x / 3^k modulo 3. The products below are those quotients, for every x under 243. */
    private int[] digits(int[] bytes, int count, Workspace w) {
        int[] digits = w.ints(5 * count);
        for (int j = 0; j < count; j++) {
            int x = bytes[j];
            digits[5 * j] = x;
            digits[5 * j + 1] = (x * 171) >> 9;
            digits[5 * j + 2] = (x * 57) >> 9;
            digits[5 * j + 3] = (x * 19) >> 9;
            digits[5 * j + 4] = (x * 203) >> 14;
        }
        if (set.dialect() == Dialect.BC) {
            for (int i = 0; i < digits.length; i++) {
                digits[i] += 2; // there a digit x stands for x - 1
            }
        }
        return digits;
    }
}
