package dev.ntrusves.bench.harness;

/** A group of measurements that is run, stored and redrawn as one, and the tables and charts made from it. */
public interface Part {
    /** The name that selects this part on the command line. */
    String name();

    /** Asks {@code lab} for every figure and hands it the tables. A figure obtained elsewhere cannot be redrawn. */
    void run(Lab lab) throws Exception;
}
