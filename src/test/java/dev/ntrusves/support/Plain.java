package dev.ntrusves.support;

import java.util.Random;
import java.util.stream.IntStream;

/** Polynomials and bit fields by their definitions, with no care for speed or secrecy. */
public final class Plain {
    private Plain() {}

    /** Returns the product modulo X^n - 1. It is quicker if {@code a} is the sparser one. */
    public static long[] multiply(int[] a, int[] b) {
        int n = a.length;
        long[] product = new long[2 * n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; a[i] != 0 && j < n; j++) {
                product[i + j] += (long) a[i] * b[j];
            }
        }
        return IntStream.range(0, n).mapToLong(k -> product[k] + product[k + n]).toArray();
    }

    /** Returns the product modulo X^n - 1, in 0 .. q - 1. */
    public static int[] multiply(int[] a, int[] b, int q) {
        long[] product = multiply(a, b);
        return IntStream.range(0, a.length)
                .map(k -> Math.floorMod(product[k], q))
                .toArray();
    }

    /** Returns a * b + c over the integers. */
    public static int[] multiplyAdd(int[] a, int[] b, int[] c) {
        long[] product = multiply(a, b);
        return IntStream.range(0, a.length).map(k -> (int) product[k] + c[k]).toArray();
    }

    /** Returns x modulo q, in -q/2 .. (q - 1)/2. */
    public static int centre(long x, int q) {
        return Math.floorMod(x + q / 2, q) - q / 2;
    }

    /** Returns different numbers below n, in a random order. */
    public static int[] positions(Random random, int n, int count) {
        return random.ints(0, n).distinct().limit(count).toArray();
    }

    /** Returns the polynomial that is 1 at the first {@code plus} positions and -1 at the others. */
    public static int[] ternary(int n, int[] positions, int plus) {
        int[] a = new int[n];
        for (int i = 0; i < positions.length; i++) {
            a[positions[i]] = i < plus ? 1 : -1;
        }
        return a;
    }

    /** Writes the low bits of each value, filling values and bytes alike from the top or from the bottom. */
    public static byte[] pack(int[] values, int bits, boolean topFirst) {
        byte[] bytes = new byte[(values.length * bits + 7) / 8];
        for (int at = 0; at < values.length * bits; at++) {
            int bit = values[at / bits] >> place(at, bits, topFirst) & 1;
            bytes[at / 8] |= (byte) (bit << place(at, 8, topFirst));
        }
        return bytes;
    }

    /** Undoes {@link #pack}. */
    public static int[] unpack(byte[] bytes, int count, int bits, boolean topFirst) {
        int[] values = new int[count];
        for (int at = 0; at < count * bits; at++) {
            values[at / bits] |= (bytes[at / 8] >> place(at, 8, topFirst) & 1) << place(at, bits, topFirst);
        }
        return values;
    }

    private static int place(int at, int width, boolean topFirst) {
        return topFirst ? width - 1 - at % width : at % width;
    }
}
