package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;

/**
 * Pattern finding, Algorithm 1 of Buchmann et al.: list l holds the higher term of each pair at distance l, and list 0
 * the terms left single. Few of the possible lists are used, so they are chains through one shared array.
 *
 * <p>A pattern that occurs once costs two rows with or without its table, and rows of a itself are the cheaper. So its
 * two terms move to list 0, where the paper has at most one.
 */
final class PatternLists {
    /** Follows the last term of a list. */
    static final int END = -1;

    /** By length, the first term plus one, so that zeroed memory is a set of empty lists. */
    private final int[] heads;
    /** By term, the next in its list, likewise plus one. */
    private final int[] links;
    /** The lengths from 1 up whose lists are in use. */
    private final int[] lengths;

    private int used;

    private PatternLists(int[] heads, int[] links, int[] lengths, int used) {
        this.heads = heads;
        this.links = links;
        this.lengths = lengths;
        this.used = used;
    }

    /** Finds the patterns of a polynomial with n coefficients, in scratch space. */
    static PatternLists find(SparsePolynomial b, int n, Workspace w) {
        PatternLists lists = new PatternLists(w.ints(n), w.ints(b.weight()), w.ints(b.weight()), 0);
        lists.pairUp(b, 0, b.plus());
        lists.pairUp(b, b.plus(), b.weight());
        lists.splitLonePairs();
        return lists;
    }

    private void pairUp(SparsePolynomial b, int from, int to) {
        int index = to - 1;
        for (; index > from; index -= 2) {
            // Below 1 only while the key is being wiped, when a pair in list 0 would close that list into a loop.
            int length = Math.max(1, b.degree(index) - b.degree(index - 1));
            lengths[used] = length;
            used += first(length) >>> 31; // if the list was empty
            prepend(length, index);
        }
        if (index == from) {
            prepend(0, index);
        }
    }

    private void prepend(int length, int term) {
        links[term] = heads[length];
        heads[length] = term + 1;
    }

    /** Uses masks for speed: whether a pair is alone cannot be predicted. */
    private void splitLonePairs() {
        int kept = 0;
        int singles = heads[0];
        for (int i = 0; i < used; i++) {
            int term = first(lengths[i]);
            int alone = next(term) >> 31;
            links[term - 1] = singles; // never followed unless the pair is alone
            links[term] |= term & alone;
            singles ^= (singles ^ (term + 1)) & alone;
            lengths[kept] = lengths[i];
            kept += 1 + alone;
        }
        heads[0] = singles;
        used = kept;
    }

    /** Returns how many patterns occur more than once. */
    int repeated() {
        return used;
    }

    /** Returns the length of one of those. */
    int length(int index) {
        return lengths[index];
    }

    int first(int length) {
        return heads[length] - 1;
    }

    int next(int term) {
        return links[term] - 1;
    }

    /** Returns a copy that outlives the scratch space. */
    PatternLists copy(Workspace w) {
        return new PatternLists(w.copyOut(heads), w.copyOut(links), w.copyOut(lengths), used);
    }

    void wipe() {
        used = 0;
        Wipe.wipe(heads);
        Wipe.wipe(links);
        Wipe.wipe(lengths);
    }
}
