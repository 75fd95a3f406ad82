package dev.ntrusves.internal.pack;

import java.nio.Buffer;

/** Moves a buffer's marks through {@link Buffer}, since the API of Android 14 lacks ByteBuffer's own overrides. */
public final class Buffers {
    private Buffers() {}

    public static void setPosition(Buffer buffer, int position) {
        buffer.position(position);
    }

    public static void setLimit(Buffer buffer, int limit) {
        buffer.limit(limit);
    }

    public static void skip(Buffer buffer, int length) {
        buffer.position(buffer.position() + length);
    }
}
