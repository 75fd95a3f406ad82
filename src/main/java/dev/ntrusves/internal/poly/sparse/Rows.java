package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Workspace;

/**
 * A dense polynomial a in slot 0, and in further slots tables of the form {@code T[j] = a[j] + a[j + distance]}, which
 * is a + X^-distance * a. Each is written out twice, so that every rotation of it is one run of n entries.
 *
 * <p>C2 vectorises a loop over arrays at different offsets only if it can tell by their types that the stores miss the
 * loads. So rows are chars, and whatever they are added to or made from is shorts.
 */
final class Rows {
    private final int n;
    private final char[] entries;
    /** a twice, for making tables. */
    private final short[] source;

    private int tables;

    private Rows(int n, char[] entries, short[] source) {
        this.n = n;
        this.entries = entries;
        this.source = source;
    }

    /** Lays out a, whose coefficients are below 2^15, in scratch space with room for so many tables. */
    static Rows of(int[] a, int room, Workspace w) {
        int n = a.length;
        Rows rows = new Rows(n, w.chars(2 * n * (room + 1)), w.shorts(room == 0 ? 0 : 2 * n));
        narrow(a, rows.entries);
        System.arraycopy(rows.entries, 0, rows.entries, n, n);
        if (room > 0) {
            retype(rows.entries, rows.source);
        }
        return rows;
    }

    private static void narrow(int[] a, char[] entries) {
        for (int j = 0; j < a.length; j++) {
            entries[j] = (char) a[j];
        }
    }

    private static void retype(char[] entries, short[] source) {
        for (int j = 0; j < source.length; j++) {
            source[j] = (short) entries[j];
        }
    }

    /** Fills a slot from 1 up with the table for a distance below n. */
    void tabulate(int slot, int distance) {
        int start = 2 * n * slot;
        addPairs(source, distance, entries, start, n);
        System.arraycopy(entries, start, entries, start + n, n);
        tables++;
    }

    private static void addPairs(short[] a, int distance, char[] table, int start, int n) {
        for (int j = 0; j < n; j++) {
            table[start + j] = (char) (a[j] + a[j + distance]);
        }
    }

    /** Returns how many tables have been built. */
    int tables() {
        return tables;
    }

    char[] entries() {
        return entries;
    }

    /** Returns where X^degree times the polynomial of a slot starts among the entries. */
    int start(int slot, int degree) {
        return 2 * n * slot + n - degree;
    }

    /** Returns a copy that outlives the scratch space, and in which no further table can be built. */
    Rows copy() {
        return new Rows(n, entries.clone(), new short[0]);
    }
}
