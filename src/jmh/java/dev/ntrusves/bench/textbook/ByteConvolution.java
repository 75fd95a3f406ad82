package dev.ntrusves.bench.textbook;

import static dev.ntrusves.bench.textbook.Textbook.N;
import static dev.ntrusves.bench.textbook.Textbook.Q;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Bailey et al., Algorithm 1, on coefficients of seven bits in bytes. As in their section 4.2, a is written out twice,
 * so that no index is reduced. Timing: memory access follows the sparse operand.
 */
public enum ByteConvolution {
    /** Figure 1: a byte at a time. */
    PLAIN {
        @Override
        void addRow(byte[] twice, int start, byte[] c) {
            for (int k = 0; k < N; k++) {
                c[k] = (byte) ((c[k] + twice[start + k]) & (Q - 1));
            }
        }
    },
    /** Figure 2: a word at a time, which here is eight coefficients and needs no alignment. */
    PACKED {
        @Override
        void addRow(byte[] twice, int start, byte[] c) {
            for (int k = 0; k < PADDED; k += Long.BYTES) {
                WORD.set(c, k, ((long) WORD.get(c, k) + (long) WORD.get(twice, start + k)) & CARRIES_CLEARED);
            }
        }
    };

    /** The ones in each of the three factors. */
    static final int FACTOR_WEIGHT = 8;

    private static final int PADDED = (N + Long.BYTES - 1) / Long.BYTES * Long.BYTES;
    private static final long CARRIES_CLEARED = 0x7f7f7f7f7f7f7f7fL;
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    abstract void addRow(byte[] twice, int start, byte[] c);

    /** Returns (b1 * b2 + b3) * a modulo q, where b lists the degrees of the three factors one after another. */
    byte[] multiply(int[] b, byte[] a) {
        byte[] twiceA = twice(a);
        byte[] t = new byte[PADDED];
        byte[] c = new byte[PADDED];
        addRows(b, 0, twiceA, t);
        addRows(b, 1, twice(t), c);
        addRows(b, 2, twiceA, c);
        return Arrays.copyOf(c, N);
    }

    private void addRows(int[] b, int factor, byte[] twice, byte[] c) {
        for (int j = factor * FACTOR_WEIGHT; j < (factor + 1) * FACTOR_WEIGHT; j++) {
            addRow(twice, N - b[j], c);
        }
    }

    private static byte[] twice(byte[] a) {
        byte[] twice = Arrays.copyOf(a, N + PADDED);
        System.arraycopy(a, 0, twice, N, N);
        return twice;
    }
}
