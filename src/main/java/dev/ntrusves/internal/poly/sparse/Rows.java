package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.ct.Workspace;

/**
 * A dense polynomial a in slot 0, and in further slots tables of the form {@code T[j] = a[j] + a[j + distance]}, which
 * is a + X^-distance * a. Each is written out twice, so that every rotation of it is one run of {@link Lanes}.
 */
class Rows {
    private final int n;
    private final byte[][] slots;
    /** One turn of a again, if there are tables: C2 vectorises no loop from one byte array into another. */
    private final long[] words;

    private Rows(int n, byte[][] slots, long[] words) {
        this.n = n;
        this.slots = slots;
        this.words = words;
    }

    /** Lays out a, whose coefficients are below 2^15, in scratch space with room for so many tables. */
    Rows(int[] a, int room, Workspace w) {
        n = a.length;
        byte[] lanes = w.bytes(Long.BYTES * (2 * Lanes.words(n) + 1));
        Lanes.pack(a, lanes);
        System.arraycopy(lanes, 0, lanes, 2 * n, 2 * n);
        slots = slots(lanes, room, w);
        words = w.longs(room == 0 ? 0 : Lanes.words(n));
        for (int k = 0; k < words.length; k++) {
            words[k] = Lanes.word(lanes, 8 * k);
        }
    }

    private static byte[][] slots(byte[] a, int room, Workspace w) {
        byte[][] slots = new byte[1 + room][];
        slots[0] = a;
        for (int slot = 1; slot <= room; slot++) {
            slots[slot] = w.bytes(a.length);
        }
        return slots;
    }

    /** Fills a slot from 1 up with the table for a distance below n: one row of additions between two bulk copies. */
    void tabulate(int slot, int distance) {
        byte[] table = slots[slot];
        System.arraycopy(slots[0], 2 * distance, table, 0, 2 * n);
        addTo(table, words);
        System.arraycopy(table, 0, table, 2 * n, 2 * n);
    }

    private static void addTo(byte[] table, long[] a) {
        for (int k = 0; k < a.length; k++) {
            Lanes.setWord(table, 8 * k, Lanes.word(table, 8 * k) + a[k]);
        }
    }

    byte[] lanes(int slot) {
        return slots[slot];
    }

    /** Returns the offset in a slot at which X^degree times its polynomial starts. */
    int start(int degree) {
        return 2 * (n - degree);
    }

    /** Returns a copy that outlives the scratch space. Threads may share it, so no table may be built in it. */
    Rows copy() {
        byte[][] copies = new byte[slots.length][];
        for (int slot = 0; slot < slots.length; slot++) {
            copies[slot] = slots[slot].clone();
        }
        return new Rows(n, copies, words.clone());
    }

    /** Returns the same a, with as many empty tables in scratch space as this has room for. */
    Rows withOwnTables(Workspace w) {
        return new Rows(n, slots(slots[0], slots.length - 1, w), words);
    }
}
