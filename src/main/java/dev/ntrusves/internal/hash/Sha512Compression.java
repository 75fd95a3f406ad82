package dev.ntrusves.internal.hash;

import static java.lang.Long.rotateRight;

import dev.ntrusves.internal.ct.Workspace;

/** SHA-512, FIPS 180-4 section 6.4. */
final class Sha512Compression extends Compression {
    private final long[] state;
    private final long[] schedule;

    Sha512Compression(Workspace w) {
        super(128, 16, 0x80, 64);
        state = w.longs(8);
        schedule = w.longs(80);
    }

    @Override
    void reset() {
        System.arraycopy(Sha2Constants.INITIAL, 0, state, 0, 8);
    }

    @Override
    void absorb(long[] words, int from) {
        long[] x = schedule;
        System.arraycopy(words, from, x, 0, 16);
        for (int t = 16; t < 80; t++) {
            long sigma0 = rotateRight(x[t - 15], 1) ^ rotateRight(x[t - 15], 8) ^ (x[t - 15] >>> 7);
            long sigma1 = rotateRight(x[t - 2], 19) ^ rotateRight(x[t - 2], 61) ^ (x[t - 2] >>> 6);
            x[t] = sigma1 + (x[t - 7] + sigma0 + x[t - 16]);
        }
        long a = state[0];
        long b = state[1];
        long c = state[2];
        long d = state[3];
        long e = state[4];
        long f = state[5];
        long g = state[6];
        long h = state[7];
        for (int t = 0; t < 80; t++) {
            long sum1 = rotateRight(e, 14) ^ rotateRight(e, 18) ^ rotateRight(e, 41);
            long sum0 = rotateRight(a, 28) ^ rotateRight(a, 34) ^ rotateRight(a, 39);
            long t1 = h + Sha2Constants.ROUNDS[t] + x[t] + (g ^ (e & (f ^ g))) + sum1;
            long t2 = sum0 + ((a & (b | c)) | (b & c));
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
        return state[i];
    }
}
