package dev.ntrusves.internal.hash;

import static java.lang.Long.rotateLeft;

/**
 * The permutation Keccak-f[1600] of FIPS 202. Lane (x, y) is {@code state[x + 5 * y]}.
 *
 * <p>Timing: no branch or array index depends on the state.
 */
public final class Keccak {
    /** The number of 64-bit lanes in a state. */
    public static final int LANES = 25;

    private static final long[] ROUND_CONSTANTS = roundConstants();

    private Keccak() {}

    /** Runs the shift register of FIPS 202, Algorithm 5. */
    private static long[] roundConstants() {
        long[] constants = new long[24];
        int register = 1;
        for (int round = 0; round < constants.length; round++) {
            for (int j = 0; j < 7; j++) {
                constants[round] |= (register & 1L) << ((1 << j) - 1);
                register = (register << 1) ^ (register >> 7) * 0x171;
            }
        }
        return constants;
    }

    /** Permutes the state in place. The scratch array is as long, and the caller wipes it too. */
    public static void permute(long[] state, long[] scratch) {
        for (int round = 0; round < ROUND_CONSTANTS.length; round += 2) {
            round(state, scratch, ROUND_CONSTANTS[round]);
            round(scratch, state, ROUND_CONSTANTS[round + 1]);
        }
    }

    private static void round(long[] a, long[] out, long constant) {
        // Theta adds d[x] to each lane of column x.
        long c4 = a[24] ^ a[19] ^ a[14] ^ a[9] ^ a[4];
        long c0 = a[0] ^ a[5] ^ a[10] ^ a[15] ^ a[20];
        long c1 = a[1] ^ a[6] ^ a[11] ^ a[16] ^ a[21];
        long c2 = a[2] ^ a[7] ^ a[12] ^ a[17] ^ a[22];
        long c3 = a[3] ^ a[8] ^ a[13] ^ a[18] ^ a[23];
        long d0 = c4 ^ rotateLeft(c1, 1);
        long d1 = c0 ^ rotateLeft(c2, 1);
        long d2 = c1 ^ rotateLeft(c3, 1);
        long d3 = c2 ^ rotateLeft(c4, 1);
        long d4 = c3 ^ rotateLeft(c0, 1);
        // Rho rotates each lane and pi brings five of them into a row.
        chi(
                out,
                20,
                rotateLeft(a[2] ^ d2, 62),
                rotateLeft(a[8] ^ d3, 55),
                rotateLeft(a[14] ^ d4, 39),
                rotateLeft(a[15] ^ d0, 41),
                rotateLeft(a[21] ^ d1, 2));
        chi(
                out,
                15,
                rotateLeft(a[4] ^ d4, 27),
                rotateLeft(a[5] ^ d0, 36),
                rotateLeft(a[11] ^ d1, 10),
                rotateLeft(a[17] ^ d2, 15),
                rotateLeft(a[23] ^ d3, 56));
        chi(
                out,
                10,
                rotateLeft(a[1] ^ d1, 1),
                rotateLeft(a[7] ^ d2, 6),
                rotateLeft(a[13] ^ d3, 25),
                rotateLeft(a[19] ^ d4, 8),
                rotateLeft(a[20] ^ d0, 18));
        chi(
                out,
                5,
                rotateLeft(a[3] ^ d3, 28),
                rotateLeft(a[9] ^ d4, 20),
                rotateLeft(a[10] ^ d0, 3),
                rotateLeft(a[16] ^ d1, 45),
                rotateLeft(a[22] ^ d2, 61));
        chi(
                out,
                0,
                a[0] ^ d0,
                rotateLeft(a[6] ^ d1, 44),
                rotateLeft(a[12] ^ d2, 43),
                rotateLeft(a[18] ^ d3, 21),
                rotateLeft(a[24] ^ d4, 14));
        out[0] ^= constant; // iota
    }

    private static void chi(long[] out, int row, long b0, long b1, long b2, long b3, long b4) {
        out[row + 4] = b4 ^ (~b0 & b1);
        out[row] = b0 ^ (~b1 & b2);
        out[row + 1] = b1 ^ (~b2 & b3);
        out[row + 2] = b2 ^ (~b3 & b4);
        out[row + 3] = b3 ^ (~b4 & b0);
    }
}
