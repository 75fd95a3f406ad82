package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.sample.Budget;

/**
 * The index generation function: turns sData into candidates for the positions of r. The dialects differ only
 * in how they cut the hash blocks into numbers of c bits.
 *
 * <p>Timing: the number of candidates is the caller's, and no branch, index or division depends on their values.
 */
public abstract class Igf {
    protected final SvesParameters set;
    /** Numbers from here on would make some indices likelier than others, and are rejected. */
    private final int limit;

    private final int reciprocal;

    protected Igf(SvesParameters set) {
        this.set = set;
        limit = (1 << set.c()) / set.n() * set.n();
        reciprocal = (1 << 16) / set.n();
    }

    /** Fills the array with numbers from sData, of which the low c bits count. */
    protected abstract void read(Seed sData, int[] numbers, Workspace w);

    /** Returns how many candidates give the distinct positions of every factor, for all but a negligible few seeds. */
    int budget(Shape shape) {
        double[] chances = new double[shape.positions()];
        for (int factor = 0, i = 0; factor < shape.factors(); factor++) {
            for (int taken = 0; taken < shape.weight(factor); taken++) {
                chances[i++] = (double) limit / (1 << set.c()) * (set.n() - taken) / set.n();
            }
        }
        return Budget.trials(chances);
    }

    /** Returns the first {@code count} candidates: each an index below n, or -1 where it is rejected. */
    int[] candidates(Seed sData, int count, Workspace w) {
        int[] numbers = w.ints(count);
        read(sData, numbers, w);
        toIndices(numbers, (1 << set.c()) - 1, set.n());
        return numbers;
    }

    private void toIndices(int[] numbers, int mask, int n) {
        int bound = limit;
        int inverse = reciprocal;
        for (int i = 0; i < numbers.length; i++) {
            int v = numbers[i] & mask;
            int r = v - n * ((v * inverse) >>> 16) - n; // for v < 2^16, the quotient is right or one too small
            numbers[i] = (r + (n & (r >> 31))) | ~Masks.less(v, bound); // v < bound ? v % n : -1
        }
    }

    /** Cuts stream(Z) into fields of this many bits, top bit first. */
    protected static void readForwards(Seed z, int bits, int[] numbers, Workspace w) {
        Packing.unpackMsb(z.stream(Packing.length(numbers.length, bits), w), 0, bits, numbers, numbers.length);
    }
}
