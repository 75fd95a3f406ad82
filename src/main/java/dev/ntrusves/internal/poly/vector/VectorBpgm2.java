package dev.ntrusves.internal.poly.vector;

import static dev.ntrusves.internal.poly.vector.Marks.INDICES;
import static dev.ntrusves.internal.poly.vector.Marks.INTS;
import static dev.ntrusves.internal.poly.vector.Marks.LANES;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import jdk.incubator.vector.IntVector;

/**
 * Draws three light factors. The list is so short that each candidate is compared with all before it. It is then a
 * duplicate if the nearest one like it came after its factor began.
 *
 * <p>Timing: no branch or index depends on the candidates.
 */
final class VectorBpgm2 {
    private VectorBpgm2() {}

    static boolean draw(int[] candidates, int[] groups, Workspace w) {
        int count = candidates.length;
        int total = groups[6];
        int[] list = w.ints(LANES + Marks.roundUp(count, LANES)); // a spare vector, which lies before every factor
        System.arraycopy(candidates, 0, list, LANES, count);
        int[] places = w.ints(list.length - LANES);
        distances(list, places);
        int taken = place(candidates, groups[2], groups[4], places);
        int[] drawn = w.ints(Marks.roundUp(total, LANES));
        gather(candidates, places, count - total, drawn);
        System.arraycopy(drawn, 0, candidates, 0, total);
        return taken >= total;
    }

    /** Finds how far back each candidate last occurred. One that is new gets more than its own index. */
    private static void distances(int[] list, int[] out) {
        for (int at = 0; at < out.length; at += LANES) {
            IntVector own = fromArray(INTS, list, LANES + at);
            IntVector nearest = broadcast(INTS, list.length);
            for (int i = 0; i < LANES + at; i++) {
                nearest = nearest.blend(broadcast(INTS, LANES + at - i), own.eq(fromArray(INTS, list, i)));
            }
            nearest.intoArray(out, at);
        }
    }

    /** Replaces each distance by the candidate's place among those accepted, or by -1. Returns their number. */
    private static int place(int[] candidates, int second, int third, int[] distances) {
        int taken = 0;
        int sinceStart = 0;
        for (int i = 0; i < candidates.length; i++) {
            int accepted = Masks.less(sinceStart, distances[i] & ~(candidates[i] >> 31));
            int last = Masks.equal(taken, second - 1) | Masks.equal(taken, third - 1);
            distances[i] = taken | ~accepted;
            taken -= accepted;
            sinceStart = (sinceStart + 1) & ~(accepted & last);
        }
        return taken;
    }

    /** Does {@code out[places[i]] = candidates[i]}, for candidates that move down by at most {@code spare}. */
    private static void gather(int[] candidates, int[] places, int spare, int[] out) {
        for (int at = 0; at < out.length; at += LANES) {
            IntVector lanes = INDICES.add(at);
            IntVector found = broadcast(INTS, 0);
            for (int i = at, end = Math.min(candidates.length, at + LANES + spare); i < end; i++) {
                found = found.blend(broadcast(INTS, candidates[i]), lanes.eq(places[i]));
            }
            found.intoArray(out, at);
        }
    }
}
