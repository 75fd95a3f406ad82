package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Workspace;

/**
 * The index generation function: turns sData into candidates for the positions of r. It is IGF-MGF1 in the binary
 * sets and IGF-2 in the ternary ones, which differ only in how they cut the hash blocks into numbers of c bits.
 *
 * <p>Timing: the number of candidates is the caller's, and no branch, index or division depends on their values.
 */
final class Igf {
    private final SvesParameters set;
    /** Numbers from here on would make some indices likelier than others, and are rejected. */
    private final int limit;

    private final int reciprocal;

    Igf(SvesParameters set) {
        this.set = set;
        limit = (1 << set.c()) / set.n() * set.n();
        reciprocal = (1 << 16) / set.n();
    }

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
        switch (set.dialect()) {
            case BINARY -> read(sData, 8 * set.indexBytes(), numbers, w);
            case EESS -> read(sData.hashed(w), set.c(), numbers, w);
            case BC -> readBackwards(sData, numbers, w);
        }
        toIndices(numbers, (1 << set.c()) - 1, set.n());
        return numbers;
    }

    private void toIndices(int[] numbers, int mask, int n) {
        int bound = limit;
        int inverse = reciprocal;
        for (int i = 0; i < numbers.length; i++) {
            int v = numbers[i] & mask;
            int r = v - n * ((v * inverse) >>> 16) - n; // for v < 2^16, the quotient is right or one too small
            numbers[i] = (r + (n & (r >> 31))) | ~Masks.less(v, bound);
        }
    }

    private static void read(Seed seed, int bits, int[] numbers, Workspace w) {
        Packing.unpackMsb(seed.stream(Packing.length(numbers.length, bits), w), 0, bits, numbers, numbers.length);
    }

    /**
     * Bouncy Castle takes minCallsR blocks as one little-endian number, and reads it from the top. When fewer than c
     * bits are left, it takes the top c bits of the next block, but counts the bits that were left as part of them.
     */
    private void readBackwards(Seed seed, int[] numbers, Workspace w) {
        int c = set.c();
        int blockBits = 8 * seed.blockBytes();
        int top = set.minCallsR() * blockBits;
        int beyond = Math.max(0, numbers.length * c - top);
        byte[] stream = seed.stream((top + beyond + 7) / 8, w);
        for (int i = 0, bottom = 0, left = top; i < numbers.length; i++) {
            if (left >= c) {
                left -= c;
                numbers[i] = bitsFrom(stream, bottom + left);
            } else {
                bottom = top;
                top += blockBits;
                left += blockBits - c;
                numbers[i] = bitsFrom(stream, top - c);
            }
        }
    }

    /** Returns at least 16 bits of a little-endian number, from this one up. */
    private static int bitsFrom(byte[] number, int bit) {
        int value = 0;
        for (int i = Math.min(bit / 8 + 2, number.length - 1); i >= bit / 8; i--) {
            value = value << 8 | (number[i] & 0xff);
        }
        return value >>> (bit % 8);
    }
}
