package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.sves.padding.Igf;

/**
 * The IGF of Bouncy Castle's NTRUEngine and net.sf.ntru. It takes minCallsR blocks of stream(sData) as one
 * little-endian number B, and cuts candidates off its top. When fewer than c bits are left, the next block goes on top
 * of them.
 */
final class BackwardIgf extends Igf {
    /** What becomes of the bits that were left. */
    enum Refill {
        /** They stay at the bottom of B. */
        KEEPS_REST,
        /** They are dropped but counted, so that as many bits of the next candidate are read twice. */
        DROPS_REST
    }

    private final int minCallsR;
    private final Refill refill;

    BackwardIgf(SvesParameters set, int minCallsR, Refill refill) {
        super(set);
        this.minCallsR = minCallsR;
        this.refill = refill;
    }

    @Override
    protected void read(Seed sData, int[] numbers, Workspace w) {
        int c = set.c();
        int blockBits = 8 * sData.blockBytes();
        int top = minCallsR * blockBits;
        byte[] stream = sData.stream((Math.max(top, numbers.length * c) + 7) / 8, w);
        // B is the bits of the stream from bottom to top, above the restBits of rest. Its low bits are left to read.
        int bottom = 0;
        int rest = 0;
        int restBits = 0;
        int left = top;
        for (int i = 0; i < numbers.length; i++) {
            boolean refilled = left < c;
            if (refilled) {
                if (refill == Refill.KEEPS_REST) {
                    rest = (bitsFrom(stream, bottom) << restBits | rest) & ((1 << left) - 1);
                    restBits = left;
                }
                bottom = top;
                top += blockBits;
                left += blockBits;
            }
            left -= c;
            if (refilled) {
                numbers[i] = bitsFrom(stream, top - c);
            } else if (left >= restBits) {
                numbers[i] = bitsFrom(stream, bottom + left - restBits);
            } else {
                numbers[i] = (bitsFrom(stream, bottom) << restBits | rest) >>> left;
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
