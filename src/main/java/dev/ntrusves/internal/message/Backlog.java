package dev.ntrusves.internal.message;

import dev.ntrusves.internal.pack.Buffers;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;

/** A queue of bytes in small chunks, so that it grows without copying and needs no long run of free heap. */
final class Backlog {
    private static final int MAX_CHUNK_BYTES = 16 * 1024;

    /** Each has its unread bytes between its position and its limit. */
    private final ArrayDeque<ByteBuffer> chunks = new ArrayDeque<>(2);

    private int size;

    /** Appends a copy of all that remains in the buffer. */
    void add(ByteBuffer in) {
        while (in.hasRemaining()) {
            ByteBuffer last = chunks.peekLast();
            if (last == null || last.limit() == last.capacity()) {
                last = ByteBuffer.allocate(Math.min(size + in.remaining(), MAX_CHUNK_BYTES));
                Buffers.setLimit(last, 0);
                chunks.add(last);
            }
            int length = Math.min(in.remaining(), last.capacity() - last.limit());
            in.get(last.array(), last.limit(), length);
            Buffers.setLimit(last, last.limit() + length);
            size += length;
        }
    }

    /** Appends the buffer itself, after which nothing more may be added. */
    void endWith(ByteBuffer in) {
        chunks.add(in);
        size += in.remaining();
    }

    int size() {
        return size;
    }

    /** Moves the first bytes of the queue to the start of an array. */
    void take(byte[] out, int length) {
        for (int done = 0; done < length; ) {
            ByteBuffer first = chunks.getFirst();
            int part = Math.min(length - done, first.remaining());
            first.get(out, done, part);
            done += part;
            if (!first.hasRemaining()) {
                chunks.removeFirst();
            }
        }
        size -= length;
    }

    /** Removes everything, and returns it in one buffer: a copy only if it lay in several. */
    ByteBuffer takeAll() {
        if (chunks.size() == 1) {
            size = 0;
            return chunks.removeFirst();
        }
        byte[] all = new byte[size];
        take(all, size);
        return ByteBuffer.wrap(all);
    }
}
