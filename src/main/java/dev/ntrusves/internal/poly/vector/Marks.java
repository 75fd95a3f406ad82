package dev.ntrusves.internal.poly.vector;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Sets secret places in a table of small fields, one vector of the table at a time. Place v lies in lane v mod LANES,
 * so that one field of every lane makes a run of coefficients. A <em>mark</em> is a key, which names the block and the
 * lane, and the bits to add there: one comparison and one masked addition.
 *
 * <p>Timing: every mark meets every lane.
 */
final class Marks {
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    static final int LANES = INTS.length();
    static final int LANE_BITS = Integer.numberOfTrailingZeros(LANES);
    static final IntVector INDICES = IntVector.zero(INTS).addIndex(1);

    private Marks() {}

    /** Returns the least multiple of a power of two from {@code count} on. */
    static int roundUp(int count, int unit) {
        return (count + unit - 1) & -unit;
    }
}
