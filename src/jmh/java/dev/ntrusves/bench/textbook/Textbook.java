package dev.ntrusves.bench.textbook;

import static dev.ntrusves.bench.textbook.ByteConvolution.FACTOR_WEIGHT;

import dev.ntrusves.bench.Operands;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import java.util.Random;

/**
 * The scheme that Bailey et al. time, (N, p, q) = (251, X + 2, 128). It has no padding, is far too small, and draws its
 * secrets from {@link Random}: never encrypt anything real with it.
 */
final class Textbook {
    static final int N = 251;
    static final int Q = 128;

    private static final int P_AT_ONE = 3;
    /** The value of F and of r at X = 1. */
    private static final int PRODUCT_AT_ONE = FACTOR_WEIGHT * FACTOR_WEIGHT + FACTOR_WEIGHT;
    /** The paper gives no weight for g. This is that of F and r. */
    private static final int G_WEIGHT = PRODUCT_AT_ONE;
    /** The least of the q values around N / 2 that the weight of a message is taken to have. */
    private static final int LEAST_MESSAGE_WEIGHT = 62;

    private static final Modulus MODULUS = new Modulus(Q);
    private static final Bound CENTRED = Bound.dense(N, Q / 2);
    private static final InverseModPowerOfTwo INVERSE =
            new InverseModPowerOfTwo(N, Integer.numberOfTrailingZeros(Q), CENTRED);
    private static final Convolution TIMES_G = new Convolution(N, CENTRED, new Bound(1, G_WEIGHT));

    private final ByteConvolution convolution;
    private final Random random;

    /** The degrees of the factors of F, and the public key. */
    record Key(int[] bigF, byte[] h) {}

    Textbook(ByteConvolution convolution, long seed) {
        this.convolution = convolution;
        this.random = new Random(seed);
    }

    /** Section 2.2: h = g / f, with f = 1 + pF. The inverse and the product with g are the provider's. */
    Key generate() {
        byte[] one = new byte[N];
        one[0] = 1;
        while (true) {
            try (Workspace w = WorkspacePool.of(N).borrow()) {
                int[] bigF = productForm();
                byte[] residues = addPTimes(one, bigF, one);
                int[] f = w.polynomial();
                for (int i = 0; i < N; i++) {
                    f[i] = residues[i];
                }
                MODULUS.centre(f);
                int[] quotient = w.polynomial();
                if (INVERSE.invert(f, quotient, w) != 0) {
                    MODULUS.centre(quotient);
                    TIMES_G.multiply(quotient, Operands.sparse(N, G_WEIGHT, 0, random), quotient, w);
                    byte[] h = new byte[N];
                    for (int i = 0; i < N; i++) {
                        h[i] = (byte) (quotient[i] & (Q - 1));
                    }
                    return new Key(bigF, h);
                }
            }
        }
    }

    /** Returns a random binary polynomial. */
    byte[] message() {
        byte[] m = new byte[N];
        random.nextBytes(m);
        for (int i = 0; i < N; i++) {
            m[i] &= 1;
        }
        return m;
    }

    /** Section 2.3: e = p * r * h + m. */
    byte[] encrypt(Key key, byte[] m) {
        return addPTimes(m, productForm(), key.h);
    }

    /** Section 2.4. Now and then a coefficient of f * e lies outside the interval, and the result is wrong. */
    byte[] decrypt(Key key, byte[] e) {
        // At X = 1 the ciphertext shows the weight of m, and so the mean coefficient of p * r * g + m * f.
        int weight = from(LEAST_MESSAGE_WEIGHT, sum(e) - P_AT_ONE * PRODUCT_AT_ONE * sum(key.h));
        int total = P_AT_ONE * PRODUCT_AT_ONE * G_WEIGHT + weight * (1 + P_AT_ONE * PRODUCT_AT_ONE);
        int least = (total + N / 2) / N - Q / 2;
        byte[] a = addPTimes(e, key.bigF, e);

        // Modulo X + 2, X is -2: m is the digits of a(-2) in that base. As X^N = 1, the last carry comes round again.
        int carry = 0;
        for (int i = 0; i < N; i++) {
            int value = from(least, a[i]) + carry;
            a[i] = (byte) (value & 1);
            carry = -(value >> 1);
        }
        // One residue modulo 2^N + 1 has no such digits, and its carry would circle for ever.
        for (int step = 0; carry != 0 && step < 2 * N; step++) {
            int value = a[step % N] + carry;
            a[step % N] = (byte) (value & 1);
            carry = -(value >> 1);
        }
        return a;
    }

    /** Returns the degrees of three random factors. */
    int[] productForm() {
        int[] degrees = new int[3 * FACTOR_WEIGHT];
        byte[] lastFactor = new byte[N];
        for (int j = 0; j < degrees.length; ) {
            int degree = random.nextInt(N);
            byte factor = (byte) (1 + j / FACTOR_WEIGHT);
            if (lastFactor[degree] != factor) {
                lastFactor[degree] = factor;
                degrees[j++] = degree;
            }
        }
        return degrees;
    }

    /** Returns addend + (X + 2) * b * a modulo q. */
    private byte[] addPTimes(byte[] addend, int[] b, byte[] a) {
        byte[] t = convolution.multiply(b, a);
        int previous = t[N - 1];
        for (int i = 0; i < N; i++) {
            int current = t[i];
            t[i] = (byte) ((addend[i] + previous + 2 * current) & (Q - 1));
            previous = current;
        }
        return t;
    }

    /** Returns x modulo q, taken in least .. least + q - 1. */
    private static int from(int least, int x) {
        return least + ((x - least) & (Q - 1));
    }

    private static int sum(byte[] a) {
        int sum = 0;
        for (byte coefficient : a) {
            sum += coefficient;
        }
        return sum;
    }
}
