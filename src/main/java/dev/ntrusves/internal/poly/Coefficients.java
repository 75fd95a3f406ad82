package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Passes over a polynomial, in place and each simple enough for C2 to vectorise. Phi is 1 + X + ... + X^(n-1), and a
 * <em>ternary</em> coefficient is -1, 0 or 1.
 *
 * <p>Timing: no branch, array index or division depends on a coefficient.
 */
public final class Coefficients {
    private Coefficients() {}

    /** Returns a copy in scratch space. */
    public static int[] copy(int[] a, Workspace w) {
        int[] copy = w.polynomial();
        System.arraycopy(a, 0, copy, 0, a.length);
        return copy;
    }

    /** Reduces modulo 3 to ternary, for absolute values up to 2^14. */
    public static void centreMod3(int[] a) {
        for (int i = 0; i < a.length; i++) {
            a[i] = Mod3.reduceSigned(a[i] + 1) - 1;
        }
    }

    /** Reduces modulo Phi, which makes the last coefficient zero. */
    public static void reduceModPhi(int[] a) {
        addPhi(a, -a[a.length - 1]);
    }

    /** Adds a multiple of Phi. */
    public static void addPhi(int[] a, int times) {
        for (int i = 0; i < a.length; i++) {
            a[i] += times;
        }
    }

    /** Adds b to a. */
    public static void add(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++) {
            a[i] += b[i];
        }
    }

    /** Takes b from a. */
    public static void subtract(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++) {
            a[i] -= b[i];
        }
    }

    /** Multiplies by an integer. */
    public static void scale(int[] a, int factor) {
        for (int i = 0; i < a.length; i++) {
            a[i] *= factor;
        }
    }

    /** Multiplies by X - 1. */
    public static void timesXMinusOne(int[] a) {
        int previous = a[a.length - 1];
        for (int i = 0; i < a.length; i++) {
            int current = a[i];
            a[i] = previous - current;
            previous = current;
        }
    }

    /** Divides by X - 1, leaving out the remainder: the last coefficient becomes -a(1). */
    public static void overXMinusOne(int[] a) {
        int sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum -= a[i];
            a[i] = sum;
        }
    }

    /** Returns a(1). */
    public static int sum(int[] a) {
        int sum = 0;
        for (int coefficient : a) {
            sum += coefficient;
        }
        return sum;
    }

    /** Returns the mask of "a is zero". */
    public static int isZero(int[] a) {
        int any = 0;
        for (int coefficient : a) {
            any |= coefficient;
        }
        return Masks.zero(any);
    }

    /** Returns the mask of {@code Arrays.equals(a, b)}. */
    public static int equal(int[] a, int[] b) {
        int difference = 0;
        for (int i = 0; i < a.length; i++) {
            difference |= a[i] ^ b[i];
        }
        return Masks.zero(difference);
    }

    /** Returns the mask of "a is ternary modulo q", a power of two. */
    public static int isTernary(int[] a, int q) {
        int negativeIfNot = 0;
        for (int coefficient : a) {
            negativeIfNot |= 2 - ((coefficient + 1) & (q - 1));
        }
        return ~Masks.less(negativeIfNot, 0);
    }

    /** Returns the mask of "this ternary polynomial has weight / 2 ones and as many minus ones". */
    public static int isBalanced(int[] a, int weight) {
        return Masks.zero(sum(a)) & Masks.equal(minusOnes(a), weight / 2);
    }

    /** Returns the number of negative coefficients. */
    public static int minusOnes(int[] a) {
        int count = 0;
        for (int coefficient : a) {
            count += coefficient >>> 31;
        }
        return count;
    }
}
