package dev.ntrusves.internal.poly.kernel;

import dev.ntrusves.internal.ct.Compaction;
import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;

/**
 * BPGM2: draws the three light factors of r = r1 * r2 + r3 from one list of candidates. Each starts with a clean slate,
 * at the very next candidate.
 *
 * <p>Timing: no branch or index depends on the candidates.
 */
final class Bpgm2 {
    private Bpgm2() {}

    /** Moves the accepted candidates to the front, in the order drawn; false if there are too few. */
    static boolean draw(int[] candidates, int[] groups, int n, Workspace w) {
        long[] seen = w.longs((n + 63) >> 6);
        int second = groups[2];
        int third = groups[4];
        int total = groups[6];
        int taken = 0;
        int sameFactor = -1;
        for (int i = 0; i < candidates.length; i++) {
            int accepted = Bitmaps.add(seen, candidates[i], sameFactor);
            candidates[i] |= ~accepted;
            taken -= accepted;
            sameFactor = ~(accepted & (Masks.equal(taken, second) | Masks.equal(taken, third)));
        }
        return Compaction.keep(candidates, total, w) >= total;
    }
}
