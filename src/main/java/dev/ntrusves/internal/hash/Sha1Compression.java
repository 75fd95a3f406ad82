package dev.ntrusves.internal.hash;

import static java.lang.Integer.rotateLeft;

import dev.ntrusves.internal.ct.Workspace;

/** SHA-1, FIPS 180-4 section 6.1. */
final class Sha1Compression extends Compression {
    private static final int[] INITIAL = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};

    private final int[] state;
    private final int[] schedule;

    Sha1Compression(Workspace w) {
        super(64, 8, 0x80, 20);
        state = w.ints(6); // the last stays zero, to fill the third word of the digest
        schedule = w.ints(80);
    }

    @Override
    void reset() {
        System.arraycopy(INITIAL, 0, state, 0, INITIAL.length);
    }

    @Override
    void absorb(long[] words, int from) {
        int[] x = schedule;
        halve(words, from, x);
        for (int t = 16; t < 80; t++) {
            x[t] = rotateLeft(x[t - 3] ^ x[t - 8] ^ x[t - 14] ^ x[t - 16], 1);
        }
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        int e = state[4];
        for (int t = 0; t < 80; t++) {
            int next = rotateLeft(a, 5) + (mix(t, b, c, d) + e + x[t]);
            e = d;
            d = c;
            c = rotateLeft(b, 30);
            b = a;
            a = next;
        }
        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
    }

    /** Returns f(b, c, d) + K for round t. */
    private static int mix(int t, int b, int c, int d) {
        if (t < 40) {
            return t < 20 ? (d ^ (b & (c ^ d))) + 0x5a827999 : (b ^ c ^ d) + 0x6ed9eba1;
        }
        return t < 60 ? ((b & c) | (d & (b | c))) + 0x8f1bbcdc : (b ^ c ^ d) + 0xca62c1d6;
    }

    @Override
    long digestWord(int i) {
        return join(state[2 * i], state[2 * i + 1]);
    }
}
