package dev.ntrusves.bench.harness;

/** Where a run's figures come from, and whether they reach the pages. */
public enum Purpose {
    /** Measures, stores the samples and writes the pages. */
    MEASURE,
    /** Writes the pages from the stored samples. */
    REDRAW,
    /** Measures and prints the tables, but changes no file. */
    PRINT,
    /** Lists what would be measured and checks the pages' regions. Starts nothing and changes no file. */
    DRY_RUN;

    boolean measures() {
        return this == MEASURE || this == PRINT;
    }

    boolean writes() {
        return this == MEASURE || this == REDRAW;
    }
}
