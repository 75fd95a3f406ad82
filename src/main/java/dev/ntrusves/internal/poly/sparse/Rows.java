package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;

/**
 * A dense polynomial a in slot 0, and in further slots tables of the form {@code T[j] = a[j] + a[j + distance]}, which
 * is a + X^-distance * a. Each is written out twice, so that every rotation of it is one run of {@link Lanes}.
 */
class Rows {
    private final int n;
    private final int slotBytes;
    private final byte[] lanes;
    /** Where a table is added up before it goes into its slot. */
    private final long[] table;

    private Rows(int n, byte[] lanes, long[] table) {
        this.n = n;
        this.slotBytes = Long.BYTES * slotWords(n);
        this.lanes = lanes;
        this.table = table;
    }

    /** Lays out a, whose coefficients are below 2^15, in scratch space with room for so many tables. */
    Rows(int[] a, int room, Workspace w) {
        this(a.length, w.bytes(Long.BYTES * slotWords(a.length) * (room + 1)), w.longs(Lanes.words(a.length)));
        Lanes.pack(a, lanes);
        System.arraycopy(lanes, 0, lanes, 2 * n, 2 * n);
    }

    private static int slotWords(int n) {
        return 2 * Lanes.words(n) + 1;
    }

    /** Fills a slot from 1 up with the table for a distance below n. */
    void tabulate(int slot, int distance) {
        int start = slot * slotBytes;
        addPairs(lanes, 2 * distance, table);
        store(table, lanes, start);
        store(table, lanes, start + 2 * n);
    }

    private static void addPairs(byte[] a, int offset, long[] table) {
        for (int k = 0; k < table.length; k++) {
            table[k] = Lanes.word(a, 8 * k) + Lanes.word(a, offset + 8 * k);
        }
    }

    private static void store(long[] table, byte[] lanes, int start) {
        for (int k = 0; k < table.length; k++) {
            Lanes.setWord(lanes, start + 8 * k, table[k]);
        }
    }

    int n() {
        return n;
    }

    byte[] lanes() {
        return lanes;
    }

    /** Returns the offset at which X^degree times the polynomial of a slot starts. */
    int start(int slot, int degree) {
        return slot * slotBytes + 2 * (n - degree);
    }

    /** Returns a copy that outlives the scratch space, and in which no further table can be built. */
    Rows copy() {
        return new Rows(n, lanes.clone(), new long[0]);
    }
}
