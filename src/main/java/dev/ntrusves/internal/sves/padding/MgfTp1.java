package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Compaction;
import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.sample.Budget;
import java.security.MessageDigest;
import java.util.Arrays;

/**
 * MGF-TP-1, for p = 3: each byte of stream(H(R mod 4)) that is below 3^5 gives five trits, and any other is skipped.
 *
 * <p>Timing: hides R and the mask, unless the {@link Budget} of bytes runs out.
 */
public final class MgfTp1 implements Mgf {
    private final int wanted;
    private final BitOrder seedOrder;
    private final int zeroDigit;
    private final int budget;

    /**
     * Plans the function of a dialect.
     *
     * @param seedOrder how R mod 4 is packed
     * @param zeroDigit the trit that the digit 0 stands for; 1 and 2 stand for the following ones
     */
    public MgfTp1(int n, BitOrder seedOrder, int zeroDigit) {
        this(n, seedOrder, zeroDigit, budget(Trits.length(n)));
    }

    MgfTp1(int n, BitOrder seedOrder, int zeroDigit, int budget) {
        wanted = Trits.length(n);
        this.seedOrder = seedOrder;
        this.zeroDigit = zeroDigit;
        this.budget = budget;
    }

    private static int budget(int wanted) {
        double[] chances = new double[wanted];
        Arrays.fill(chances, Trits.LIMIT / 256.0);
        return Budget.trials(chances);
    }

    @Override
    public int[] mask(int[] bigR, MessageDigest hash, Workspace w) {
        int length = Packing.length(bigR.length, 2);
        byte[] s = w.bytes(length + Seed.COUNTER_BYTES);
        if (seedOrder == BitOrder.MSB) {
            packPairs(bigR, s);
        } else {
            Packing.packLsb(bigR, bigR.length, 2, s, 0);
        }
        int[] bytes = acceptedBytes(Seed.of(hash, s, length).hashed(w), w);
        int[] mask = w.ints(Trits.PER_BYTE * wanted);
        spread(bytes, mask);
        if (zeroDigit != 0) {
            shift(mask);
        }
        return mask;
    }

    private void spread(int[] bytes, int[] mask) {
        for (int j = 0; j < wanted; j++) {
            Trits.quotients(bytes[j], mask, Trits.PER_BYTE * j);
        }
    }

    private void shift(int[] mask) {
        for (int i = 0; i < mask.length; i++) {
            mask[i] += zeroDigit;
        }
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

    private int[] acceptedBytes(Seed seed, Workspace w) {
        for (int count = budget; ; count *= 2) {
            int[] kept = w.ints(count);
            sift(seed.stream(count, w), kept);
            if (Compaction.keep(kept, wanted, w) >= wanted) {
                return kept;
            }
        }
    }

    private static void sift(byte[] stream, int[] kept) {
        for (int i = 0; i < kept.length; i++) {
            kept[i] = (stream[i] & 0xff) | ~Masks.less(stream[i] & 0xff, Trits.LIMIT); // the byte, or -1
        }
    }
}
