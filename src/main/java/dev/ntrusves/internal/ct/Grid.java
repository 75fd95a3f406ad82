package dev.ntrusves.internal.ct;

/** Rows of doubles that grow on demand, and remember how much of them has been used. */
final class Grid {
    private double[][] rows = {{}};
    private int usedCount;
    private int usedLength;

    /** Returns at least so many rows of at least this length. */
    double[][] rows(int count, int length) {
        if (count > rows.length || length > rows[0].length) {
            wipe();
            rows = new double[count][Math.max(length, rows[0].length)];
        }
        usedCount = Math.max(usedCount, count);
        usedLength = Math.max(usedLength, length);
        return rows;
    }

    void wipe() {
        for (int i = 0; i < usedCount; i++) {
            Wipe.wipe(rows[i], 0, usedLength);
        }
        usedCount = 0;
        usedLength = 0;
    }
}
