package dev.ntrusves.internal.sample;

/** The two ways to draw a polynomial of fixed weight in the KEM. They give the same distribution. */
public enum Shuffle {
    /** By {@link Sort}, as specified. It is for callers who supply the random bytes, and so can tell. */
    SORTING,
    /** By {@link FixedWeight}, which is quicker and takes half as many bytes. */
    SELECTION
}
