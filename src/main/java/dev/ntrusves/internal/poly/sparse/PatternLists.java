package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Pattern finding, Algorithm 1 of Buchmann et al.: list l holds the higher term of each pair at distance l. The lists
 * are chains through one shared array, and a set of lengths is the bits of an int.
 *
 * <p>A pattern that occurs once costs two rows with or without its table, and rows of a itself are the cheaper, so the
 * lengths that recur are told from the rest. Patterns of 32 and longer hardly ever recur, and all share list 0.
 */
final class PatternLists {
    /** Follows the last term of a list. No pair has it as its higher term, and so zeroed memory is empty lists. */
    static final int END = 0;

    /** The longest pattern that has a list of its own. */
    static final int MAX_LENGTH = Integer.SIZE - 1;

    // The array has the first term of each list, then the two sets, then the successor of each term.
    private static final int RECURRING = MAX_LENGTH + 1;
    private static final int OCCURRING = RECURRING + 1;
    private static final int LINKS = OCCURRING + 1;

    private final int[] cells;

    private PatternLists(int[] cells) {
        this.cells = cells;
    }

    /** Finds the patterns of a polynomial, in scratch space. An odd number of terms of a sign leaves out the lowest. */
    static PatternLists find(SparsePolynomial b, Workspace w) {
        int[] cells = w.ints(LINKS + b.weight());
        pairUp(b, 0, b.plus(), cells);
        pairUp(b, b.plus(), b.weight(), cells);
        return new PatternLists(cells);
    }

    private static void pairUp(SparsePolynomial b, int from, int to, int[] cells) {
        int occurring = cells[OCCURRING];
        int recurring = cells[RECURRING];
        for (int term = to - 1; term > from; term -= 2) {
            int distance = b.degree(term) - b.degree(term - 1);
            // The last mask is for a key that is being wiped, where a distance may be negative.
            int length = distance & ~((MAX_LENGTH - distance) >> 31) & MAX_LENGTH;
            recurring |= occurring & (1 << length);
            occurring |= 1 << length;
            cells[LINKS + term] = cells[length];
            cells[length] = term;
        }
        cells[OCCURRING] = occurring;
        cells[RECURRING] = recurring & ~1;
    }

    /** Returns the set of the lengths that repay a table. */
    int recurring() {
        return cells[RECURRING];
    }

    /** Returns the set of the other lists that are in use. */
    int others() {
        return cells[OCCURRING] & ~cells[RECURRING];
    }

    int first(int length) {
        return cells[length];
    }

    int next(int term) {
        return cells[LINKS + term];
    }

    /** Returns a copy that outlives the scratch space. */
    PatternLists copy(Workspace w) {
        return new PatternLists(w.copyOut(cells));
    }

    void wipe() {
        Wipe.wipe(cells);
    }
}
