package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Platform;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How to cut up a long input for the JDK's GCM. HotSpot uses the processor's instructions for it only from compiled
 * callers, and compiles those after thousands of calls, however long each call is. Until then GCM is fifty times
 * slower, so a JVM's first pieces are tiny, and they grow as the calls add up.
 */
final class Pieces {
    /** The longest piece, which stays in the first-level cache. */
    static final int MAX_BYTES = 16 * 1024;

    /** Up to here one call is kept: once compiled it is the quicker, as long as the message fits in the cache. */
    private static final int MAX_WHOLE_BYTES = 1 << 20;

    /** So many calls with one length get the code that it reaches compiled, with time to spare for the compiler. */
    private static final long CALLS_PER_LENGTH = 50_000;

    /** These get the block functions compiled while little data has gone the slow way. */
    private static final int FIRST_BYTES = 128;

    /** These reach the JDK's routine for long runs, which does AES and GHASH in one pass. */
    private static final int SECOND_BYTES = 1024;

    private static final AtomicLong CALLS = new AtomicLong();

    private Pieces() {}

    /** Tells whether input of this length is better cut up than given to GCM whole. Android's would only collect it. */
    static boolean pay(int length) {
        return length > MAX_WHOLE_BYTES && !Platform.ANDROID;
    }

    /** Returns the length of the next piece, and counts it. */
    static int next(int remaining) {
        long calls = CALLS.get();
        if (calls >= 2 * CALLS_PER_LENGTH) {
            return Math.min(remaining, MAX_BYTES);
        }
        CALLS.incrementAndGet();
        return Math.min(remaining, calls < CALLS_PER_LENGTH ? FIRST_BYTES : SECOND_BYTES);
    }
}
