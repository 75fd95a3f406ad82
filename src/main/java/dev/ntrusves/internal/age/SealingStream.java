package dev.ntrusves.internal.age;

import dev.ntrusves.spec.StreamBody;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes plaintext and writes a payload. A full chunk is held back until more follows, since it may be the last. */
final class SealingStream extends OutputStream {
    private final Chunks chunks;
    private final OutputStream out;
    private int held;
    private boolean closed;

    /** Why some plaintext was lost. A body may not notice, as a PrintWriter does not. */
    private @Nullable Throwable loss;

    private SealingStream(Chunks chunks, OutputStream out) {
        this.chunks = chunks;
        this.out = out;
    }

    /** Writes the last chunk only if the body returns, and all that it wrote has gone through. */
    static void seal(Chunks chunks, OutputStream out, StreamBody body) throws IOException {
        SealingStream plaintext = new SealingStream(chunks, out);
        try {
            body.writeTo(plaintext);
        } finally {
            plaintext.close();
        }
        plaintext.checkNoLoss();
        chunks.markLast();
        plaintext.writeChunk();
    }

    @Override
    public void write(int value) throws IOException {
        makeRoom();
        chunks.plain[held++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int done = 0;
        while (done < length) {
            makeRoom();
            int count = Math.min(length - done, Chunks.PLAIN_BYTES - held);
            System.arraycopy(bytes, offset + done, chunks.plain, held, count);
            held += count;
            done += count;
        }
    }

    /** Passes on the chunks so far. The format has no short chunk but the last. */
    @Override
    public void flush() throws IOException {
        if (closed) {
            return;
        }
        try {
            out.flush();
        } catch (Throwable failure) {
            loss = failure;
            throw failure;
        }
    }

    /** Only refuses further writes, because a try-with-resources block closes after a failure too. */
    @Override
    public void close() {
        closed = true;
    }

    private void makeRoom() throws IOException {
        checkNoLoss();
        try {
            if (closed) {
                throw new IOException("The stream is closed");
            }
            if (held == Chunks.PLAIN_BYTES) {
                writeChunk();
            }
        } catch (Throwable failure) {
            loss = failure;
            throw failure;
        }
    }

    private void writeChunk() throws IOException {
        out.write(chunks.sealed, 0, chunks.seal(held));
        held = 0;
    }

    private void checkNoLoss() throws IOException {
        if (loss != null) {
            throw new IOException("An earlier write failed: " + loss.getMessage(), loss);
        }
    }
}
