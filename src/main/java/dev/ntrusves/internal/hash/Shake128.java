package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Wipe;

/**
 * The output stream of SHAKE128 (FIPS 202) for one input. Closing wipes it.
 *
 * <p>Timing: depends on lengths alone.
 */
public final class Shake128 implements AutoCloseable {
    private static final int RATE = 168;
    private static final int SUFFIX = 0x1f;

    private final long[] state = new long[Keccak.LANES];
    private final long[] scratch = new long[Keccak.LANES];
    private int position;

    /** Absorbs the whole input. */
    public Shake128(byte[] input) {
        for (byte b : input) {
            add(position++, b & 0xff);
            permuteIfFull();
        }
        add(position, SUFFIX);
        add(RATE - 1, 0x80);
        position = RATE;
    }

    /** Fills the array with the next bytes of output. */
    public void squeeze(byte[] out) {
        for (int i = 0; i < out.length; i++, position++) {
            permuteIfFull();
            out[i] = (byte) (state[position >> 3] >>> (8 * position));
        }
    }

    private void add(int at, long value) {
        state[at >> 3] ^= value << (8 * at);
    }

    private void permuteIfFull() {
        if (position == RATE) {
            Keccak.permute(state, scratch);
            position = 0;
        }
    }

    @Override
    public void close() {
        Wipe.wipe(state);
        Wipe.wipe(scratch);
    }
}
