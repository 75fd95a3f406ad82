package dev.ntrusves.internal.random;

/** The random bytes of one operation. Not safe to share between threads. */
public interface RandomSource extends AutoCloseable {
    /** Fills the whole array with the next bytes. */
    void fill(byte[] bytes);

    /** Wipes whatever would let someone recompute the bytes handed out. */
    @Override
    default void close() {}
}
