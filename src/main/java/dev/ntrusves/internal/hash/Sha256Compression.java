package dev.ntrusves.internal.hash;

import static java.lang.Integer.rotateRight;

import dev.ntrusves.internal.ct.Workspace;

/** SHA-256, FIPS 180-4 section 6.2. */
final class Sha256Compression extends Compression {
    private final int[] state;
    private final int[] schedule;

    Sha256Compression(Workspace w) {
        super(64, 8, 0x80, 32);
        state = w.ints(8);
        schedule = w.ints(64);
    }

    @Override
    void reset() {
        for (int i = 0; i < 8; i++) {
            state[i] = (int) (Sha2Constants.INITIAL[i] >>> 32);
        }
    }

    @Override
    void absorb(long[] words, int from) {
        int[] x = schedule;
        halve(words, from, x);
        for (int t = 16; t < 64; t++) {
            int sigma0 = rotateRight(x[t - 15], 7) ^ rotateRight(x[t - 15], 18) ^ (x[t - 15] >>> 3);
            int sigma1 = rotateRight(x[t - 2], 17) ^ rotateRight(x[t - 2], 19) ^ (x[t - 2] >>> 10);
            x[t] = sigma1 + (x[t - 7] + sigma0 + x[t - 16]);
        }
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        int e = state[4];
        int f = state[5];
        int g = state[6];
        int h = state[7];
        for (int t = 0; t < 64; t++) {
            int sum1 = rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25);
            int sum0 = rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22);
            int t1 = h + (int) (Sha2Constants.ROUNDS[t] >>> 32) + x[t] + (g ^ (e & (f ^ g))) + sum1;
            int t2 = sum0 + ((a & (b | c)) | (b & c));
            h = g;
            g = f;
            f = e;
            e = d + t1;
            d = c;
            c = b;
            b = a;
            a = t1 + t2;
        }
        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
        state[5] += f;
        state[6] += g;
        state[7] += h;
    }

    @Override
    long digestWord(int i) {
        return join(state[2 * i], state[2 * i + 1]);
    }
}
