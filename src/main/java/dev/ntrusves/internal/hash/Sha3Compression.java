package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/** SHA3-256 and SHA3-512, FIPS 202 section 6.1. */
final class Sha3Compression extends Compression {
    private final long[] state;
    private final long[] scratch;

    Sha3Compression(int digestBytes, Workspace w) {
        super(200 - 2 * digestBytes, 0, 0x06, digestBytes);
        state = w.longs(Keccak.LANES);
        scratch = w.longs(Keccak.LANES);
    }

    @Override
    long trailer(int messageBytes) {
        return 0x80;
    }

    @Override
    void reset() {
        Wipe.wipe(state);
    }

    @Override
    void absorb(long[] words, int from) {
        for (int i = 0; i < blockBytes / 8; i++) {
            state[i] ^= Long.reverseBytes(words[from + i]);
        }
        Keccak.permute(state, scratch);
    }

    @Override
    long digestWord(int i) {
        return Long.reverseBytes(state[i]);
    }
}
