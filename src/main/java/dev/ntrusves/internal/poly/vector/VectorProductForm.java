package dev.ntrusves.internal.poly.vector;

import static dev.ntrusves.internal.poly.vector.Marks.INDICES;
import static dev.ntrusves.internal.poly.vector.Marks.INTS;
import static dev.ntrusves.internal.poly.vector.Marks.LANES;
import static dev.ntrusves.internal.poly.vector.Marks.LANE_BITS;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ntrusves.internal.ct.Workspace;
import jdk.incubator.vector.IntVector;

/**
 * Computes f1 * f2 + f3 term by term, with {@link Marks} of two bits. A <em>row</em> is f2 times one term of f1, or f3.
 * It has no place twice, so a field holds its coefficient plus one. The rows are then summed in bytes.
 *
 * <p>Timing: no branch or index depends on the positions.
 */
final class VectorProductForm {
    private static final int BLOCK = Integer.SIZE / 2 * LANES;
    private static final int FIELD = BLOCK - LANES;
    private static final int ONE_IN_EACH_FIELD = 0x55555555;
    private static final int FIELD_OF_EACH_BYTE = 0x03030303;

    /** A row adds up to 2 to a byte. */
    private static final int MAX_ROWS = 127;

    /** The work grows with the product of the weights, and that of the plain kernel only with one of them. */
    private static final int MAX_MARKS = 1024;

    private VectorProductForm() {}

    static boolean suits(int[] groups) {
        return groups[2] < MAX_ROWS && marks(groups) <= MAX_MARKS;
    }

    private static int marks(int[] groups) {
        return groups[2] * (groups[4] - groups[2]) + groups[6] - groups[4];
    }

    static void expand(int[] positions, int[] groups, int[] out, Workspace w) {
        int[] list = w.ints(groups[6] + LANES);
        System.arraycopy(positions, 0, list, 0, groups[6]);
        int[] keys = w.ints(marks(groups) + LANES);
        int[] bits = w.ints(keys.length);
        int[] starts = w.ints(groups[2] + 2);
        int[] padded = w.ints(Marks.roundUp(out.length, BLOCK));
        layOut(list, groups, out.length, starts, keys, bits);
        sum(starts, keys, bits, padded);
        System.arraycopy(padded, 0, out, 0, out.length);
    }

    /** Lists the marks row after row. What a row's last vector writes beyond its end, the next row overwrites. */
    private static void layOut(int[] list, int[] groups, int n, int[] starts, int[] keys, int[] bits) {
        for (int row = 0; row <= groups[2]; row++) {
            boolean isF3 = row == groups[2];
            int group = isF3 ? 4 : 2;
            int shift = isF3 ? 0 : list[row];
            int sign = isF3 || row < groups[1] ? 1 : -1;
            int from = groups[group];
            for (int i = from; i < groups[group + 2]; i += LANES) {
                IntVector v = fromArray(INTS, list, i).add(shift - n);
                v = v.add(v.lanewise(ASHR, 31).and(n)); // (list[i] + shift) % n
                IntVector signs = INDICES.add(i - groups[group + 1])
                        .lanewise(ASHR, 31)
                        .or(1)
                        .mul(-sign);
                v.and(~FIELD).intoArray(keys, starts[row] + i - from);
                signs.lanewise(LSHL, v.and(FIELD).lanewise(LSHR, LANE_BITS - 1))
                        .intoArray(bits, starts[row] + i - from);
            }
            starts[row + 1] = starts[row] + groups[group + 2] - from;
        }
    }

    private static void sum(int[] starts, int[] keys, int[] bits, int[] out) {
        int rows = starts.length - 1;
        for (int block = 0; block < out.length; block += BLOCK) {
            IntVector lanes = INDICES.add(block);
            IntVector sum0 = broadcast(INTS, 0);
            IntVector sum1 = broadcast(INTS, 0);
            IntVector sum2 = broadcast(INTS, 0);
            IntVector sum3 = broadcast(INTS, 0);
            for (int row = 0; row < rows; row++) {
                IntVector fields = broadcast(INTS, ONE_IN_EACH_FIELD);
                for (int i = starts[row], end = starts[row + 1]; i < end; i++) {
                    fields = fields.lanewise(ADD, broadcast(INTS, bits[i]), lanes.eq(keys[i]));
                }
                sum0 = sum0.add(fields.and(FIELD_OF_EACH_BYTE));
                sum1 = sum1.add(fields.lanewise(LSHR, 2).and(FIELD_OF_EACH_BYTE));
                sum2 = sum2.add(fields.lanewise(LSHR, 4).and(FIELD_OF_EACH_BYTE));
                sum3 = sum3.add(fields.lanewise(LSHR, 6).and(FIELD_OF_EACH_BYTE));
            }
            for (int shift = 0, at = block; shift < Integer.SIZE; shift += Byte.SIZE, at += 4 * LANES) {
                sum0.lanewise(LSHR, shift).and(0xff).sub(rows).intoArray(out, at);
                sum1.lanewise(LSHR, shift).and(0xff).sub(rows).intoArray(out, at + LANES);
                sum2.lanewise(LSHR, shift).and(0xff).sub(rows).intoArray(out, at + 2 * LANES);
                sum3.lanewise(LSHR, shift).and(0xff).sub(rows).intoArray(out, at + 3 * LANES);
            }
        }
    }
}
