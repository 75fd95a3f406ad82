package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * A binary or ternary polynomial as the degrees of its terms: those of the +1s ascending, then those of the -1s
 * ascending. A <em>term</em> is an index into that sequence.
 *
 * <p>Timing: memory access follows the polynomial, here and in everything that takes one.
 */
final class SparsePolynomial {
    /** So many degrees are written for 64 coefficients without asking how many there are, which is unpredictable. */
    private static final int BATCH = 16;

    private static final long LOW_BITS = 0x0101010101010101L;
    /** Multiplying by this moves the low bits of eight bytes into the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    private final int[] degrees;
    private final int plus;
    private final int weight;

    private SparsePolynomial(int[] degrees, int plus, int weight) {
        this.degrees = degrees;
        this.plus = plus;
        this.weight = weight;
    }

    /** Lists coefficients that are each 0 or 1, or also -1 if they are signed, in scratch space. */
    static SparsePolynomial of(int[] coefficients, boolean signed, Workspace w) {
        int n = coefficients.length;
        // As bytes, so that eight are tested at once.
        byte[] narrow = w.bytes((n + 63) & -64);
        for (int i = 0; i < n; i++) {
            narrow[i] = (byte) coefficients[i];
        }
        int[] degrees = w.ints(n + BATCH);
        int plus = list(narrow, 1, degrees, 0);
        return new SparsePolynomial(degrees, plus, signed ? list(narrow, -1, degrees, plus) : plus);
    }

    /** Appends the degrees of the terms of one sign to so many others, and returns the new count. */
    private static int list(byte[] coefficients, int sign, int[] degrees, int others) {
        long flip = -sign >> 1; // all ones for +1, which differs from -1 in that its bit 1 is clear
        int count = others;
        for (int base = 0; base < coefficients.length; base += 64) {
            long terms = 0;
            for (int i = 0; i < 64; i += 8) {
                long eight = Lanes.word(coefficients, base + i);
                long marks = eight & ((eight >>> 1) ^ flip) & LOW_BITS;
                terms |= ((marks * GATHER) >>> 56) << i;
            }
            int end = count + Long.bitCount(terms);
            for (int at = count; at < end; at += BATCH) {
                for (int i = 0; i < BATCH; i++) {
                    degrees[at + i] = base + Long.numberOfTrailingZeros(terms);
                    terms &= terms - 1;
                }
            }
            count = end;
        }
        return count;
    }

    /** Returns the number of terms. */
    int weight() {
        return weight;
    }

    /** Returns the degree of a term. */
    int degree(int term) {
        return degrees[term];
    }

    /** Returns the number of +1s, which is also the first negative term. */
    int plus() {
        return plus;
    }

    boolean isNegative(int term) {
        return term >= plus;
    }

    SparsePolynomial copy(Workspace w) {
        return new SparsePolynomial(w.copyOut(degrees), plus, weight);
    }

    void wipe() {
        Wipe.wipe(degrees);
    }
}
