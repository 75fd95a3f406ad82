package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.poly.Workspace;

/**
 * The terms of a sparse polynomial, filed by pattern: list l holds the higher term of each pair at distance l, and list
 * 0 the terms left single. Few of the possible lists are used, so they are chains through one shared array.
 */
final class Lists {
    /** Follows the last term of a list. */
    static final int END = -1;

    private final SparsePolynomial b;
    /** By distance, the first term plus one, so that zeroed memory is a set of empty lists. */
    private final int[] heads;
    /** By term, the next in its list, likewise plus one. */
    private final int[] links;
    /** The distances whose lists are not empty. */
    private final int[] distances;

    private int used;

    private Lists(SparsePolynomial b, int[] heads, int[] links, int[] distances, int used) {
        this.b = b;
        this.heads = heads;
        this.links = links;
        this.distances = distances;
        this.used = used;
    }

    /** Returns empty lists for the distances below a limit, in scratch space. */
    static Lists empty(SparsePolynomial b, int limit, Workspace w) {
        return new Lists(b, w.ints(limit), w.ints(b.weight()), w.ints(b.weight()), 0);
    }

    /** Puts a term at the front of a list. */
    void file(int distance, int term) {
        int head = heads[distance];
        links[term] = head;
        heads[distance] = term + 1;
        distances[used] = distance;
        used += (head - 1) >>> 31; // if the list was empty
    }

    /** Returns how many lists are not empty. */
    int used() {
        return used;
    }

    /** Returns the distance of one of the lists that are not empty. */
    int distance(int index) {
        return distances[index];
    }

    int first(int distance) {
        return heads[distance] - 1;
    }

    int next(int term) {
        return links[term] - 1;
    }

    /** Adds to c one rotation of a slot for each term of a list. */
    void addRows(int distance, Rows a, int slot, RowSum c) {
        for (int term = first(distance); term != END; term = next(term)) {
            c.add(a, slot, b, term);
        }
    }

    /** Returns a copy that outlives the scratch space, for a copy of the polynomial. */
    Lists copy(SparsePolynomial copyOfB) {
        return new Lists(copyOfB, heads.clone(), links.clone(), distances.clone(), used);
    }

    void wipe() {
        Wipe.wipe(heads);
        Wipe.wipe(links);
        Wipe.wipe(distances);
        used = 0;
    }
}
