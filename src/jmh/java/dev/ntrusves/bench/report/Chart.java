package dev.ntrusves.bench.report;

/** A picture of some figures. */
public interface Chart {
    String svg();
}
