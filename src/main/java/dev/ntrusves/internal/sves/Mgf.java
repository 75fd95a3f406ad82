package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Compaction;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Trits;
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

    /** Returns the mask for an R whose coefficients are in 0 .. q - 1. Bouncy Castle's digits are 2 to 4. */
    int[] mask(int[] bigR, MessageDigest hash, Workspace w) {
        int n = set.n();
        int bits = set.p() - 1; // the seed is R mod 2, or R mod 4
        int length = Packing.length(n, bits);
        byte[] packed = w.bytes(length + Seed.COUNTER_BYTES);
        if (set.dialect() == Dialect.EESS) {
            Packing.packMsb(bigR, n, bits, packed, 0);
        } else {
            Packing.packLsb(bigR, n, bits, packed, 0);
        }
        Seed seed = Seed.of(hash, packed, length);

        int[] mask = w.polynomial();
        if (set.dialect() == Dialect.BINARY) {
            Packing.unpackLsb(seed.stream(length, w), 0, 1, mask, n);
            return mask;
        }
        trits(seed.hashed(w), mask, w);
        if (set.dialect() == Dialect.BC) {
            for (int i = 0; i < n; i++) {
                mask[i] += 2; // there a digit x stands for x - 1
            }
        }
        return mask;
    }

    private void trits(Seed seed, int[] out, Workspace w) {
        int wanted = set.tritBytes();
        for (int count = budget; ; count *= 2) {
            byte[] stream = seed.stream(count, w);
            int[] kept = w.ints(count);
            for (int i = 0; i < count; i++) {
                kept[i] = (stream[i] & 0xff) | ~Masks.less(stream[i] & 0xff, LIMIT);
            }
            if (Compaction.keep(kept, wanted, w) >= wanted) {
                for (int i = 0; i < wanted; i++) {
                    stream[i] = (byte) kept[i];
                }
                Trits.unpack(stream, 0, out, out.length);
                return;
            }
        }
    }
}
