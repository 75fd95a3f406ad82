package dev.ntrusves.internal.random;

/** The random bytes of one operation. Not safe to share between threads. */
public interface RandomSource extends AutoCloseable {
    /** Fills the whole array with the next bytes. */
    void fill(byte[] bytes);

    /**
     * Tells whether someone outside may know the bytes and expect the result that a specification derives from them.
     * If not, any sampler of the right distribution will do.
     */
    default boolean isReproducible() {
        return true;
    }

    /** Wipes whatever would let someone recompute the bytes handed out. */
    @Override
    default void close() {}
}
