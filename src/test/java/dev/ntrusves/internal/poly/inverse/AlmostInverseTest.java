package dev.ntrusves.internal.poly.inverse;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The 2017 KEM stores an inverse as the "almost inverse" algorithm leaves it, so we run that algorithm beside ours. */
class AlmostInverseTest {
    @Test
    void agreesOnRandomOperandsAndSingleTerms() {
        Random random = new Random(701);
        for (int i = 0; i < 4; i++) {
            check(Arrays.copyOf(random.ints(700, 0, 3).toArray(), 701));
        }
        for (int at : new int[] {0, 1, 350, 699}) {
            int[] a = new int[701];
            a[at] = 2;
            check(a);
        }
    }

    @Test
    void agreesOnEveryOperandOfATinyRing() {
        for (int digits = 1; digits < 729; digits++) {
            int[] a = new int[7];
            for (int i = 0, rest = digits; rest > 0; i++, rest /= 3) {
                a[i] = rest % 3;
            }
            check(a);
        }
    }

    @Test
    void refusesZero() {
        try (Workspace w = WorkspacePool.of(701).borrow()) {
            assertEquals(0, InverseMod3.almostInvert(w.polynomial(), w.polynomial(), w));
        }
    }

    private static void check(int[] a) {
        int[] inverse = new int[a.length];
        try (Workspace w = WorkspacePool.of(a.length).borrow()) {
            assertEquals(-1, InverseMod3.almostInvert(a, inverse, w));
        }
        assertArrayEquals(almostInverse(a), inverse);
    }

    private static final class Row {
        final int[] value;
        final int[] cofactor;
        int degree;

        Row(int[] value) {
            this.value = value;
            cofactor = new int[value.length];
            degree = value.length - 1;
        }
    }

    private static int[] almostInverse(int[] f) {
        int n = f.length;
        Row a = new Row(f.clone());
        Row b = new Row(new int[n]);
        a.cofactor[0] = 1;
        Arrays.fill(b.value, 1);
        int steps = 0;
        for (; a.degree > 0; a.degree--, steps++) {
            int k = 2 * a.value[0] * b.value[0] % 3;
            if (k != 0 && a.degree < b.degree) {
                Row other = a;
                a = b;
                b = other;
            }
            for (int i = 0; i < n; i++) {
                a.value[i] = i + 1 < n ? (a.value[i + 1] + k * b.value[i + 1]) % 3 : 0;
                a.cofactor[i] = (a.cofactor[i] + k * b.cofactor[i]) % 3;
            }
            System.arraycopy(b.cofactor, 0, b.cofactor, 1, n - 1);
            b.cofactor[0] = 0;
        }
        int[] inverse = new int[n];
        for (int i = 0; i < n; i++) {
            inverse[i] = a.value[0] * a.cofactor[(i + steps) % n] % 3;
        }
        return inverse;
    }
}
