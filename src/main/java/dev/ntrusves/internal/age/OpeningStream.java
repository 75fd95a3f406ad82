package dev.ntrusves.internal.age;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a payload and gives its plaintext, one authenticated chunk at a time. After a failure every read fails. */
final class OpeningStream extends InputStream {
    private enum State {
        BEFORE_LAST,
        /** The last chunk was full, so the end of the input has yet to be seen. */
        AFTER_LAST,
        ENDED,
        CLOSED
    }

    private final Chunks chunks;
    private final InputStream payload;
    private final Closeable source;
    private State state = State.BEFORE_LAST;
    private @Nullable Throwable failure;
    private int position;
    private int limit;

    OpeningStream(Chunks chunks, InputStream payload, Closeable source) {
        this.chunks = chunks;
        this.payload = payload;
        this.source = source;
    }

    @Override
    public int read() throws IOException {
        return fill() ? Byte.toUnsignedInt(chunks.plain[position++]) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, available());
        System.arraycopy(chunks.plain, position, into, offset, count);
        position += count;
        return count;
    }

    /** Writes whole chunks, where the inherited method would copy small pieces through a buffer that is not wiped. */
    @Override
    public long transferTo(OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        long total = 0;
        while (fill()) {
            out.write(chunks.plain, position, available());
            total += available();
            position = limit;
        }
        return total;
    }

    @Override
    public int available() {
        return limit - position;
    }

    @Override
    public void close() throws IOException {
        state = State.CLOSED;
        position = limit;
        chunks.wipe();
        source.close();
    }

    /** Returns false at the end, which only an authentic last chunk with nothing after it can bring. */
    private boolean fill() throws IOException {
        while (position == limit) {
            if (failure != null) {
                throw new IOException("An earlier read failed: " + failure.getMessage(), failure);
            }
            if (state == State.CLOSED) {
                throw new IOException("The stream is closed");
            }
            if (state == State.ENDED) {
                chunks.wipe();
                return false;
            }
            try {
                advance();
            } catch (Throwable e) {
                failure = e;
                chunks.wipe();
                throw e;
            }
        }
        return true;
    }

    private void advance() throws IOException {
        if (state == State.AFTER_LAST) {
            if (payload.read() >= 0) {
                throw new AgeException("The file is damaged: something follows its end");
            }
            state = State.ENDED;
            return;
        }
        int length = payload.readNBytes(chunks.sealed, 0, Chunks.SEALED_BYTES);
        boolean full = length == Chunks.SEALED_BYTES;
        if (!(full && chunks.open(length))) {
            // Only an empty file ends in an empty chunk.
            int shortest = Chunks.TAG_BYTES + (chunks.isFirst() ? 0 : 1);
            chunks.markLast();
            if (length < shortest || !chunks.open(length)) {
                throw new AgeException("The file is damaged or cut short");
            }
            state = full ? State.AFTER_LAST : State.ENDED;
        }
        position = 0;
        limit = length - Chunks.TAG_BYTES;
    }
}
