package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.Locale;

/** Passes a channel's bytes on, and shows on standard error how far it has got. Small inputs show nothing. */
final class ProgressBar extends FilterChannel<ReadableByteChannel> implements ReadableByteChannel {
    private static final int WIDTH = 30;
    private static final long QUIET_BYTES = 1 << 20;
    private static final long NANOS_PER_FRAME = 100_000_000;

    private final long size;
    private final Terminal terminal;
    private final long start = System.nanoTime();
    private long nextFrame = start;
    private long done;

    /** A size of 0 stands for an unknown one. */
    ProgressBar(ReadableByteChannel source, long size, Terminal terminal) {
        super(source);
        this.size = size;
        this.terminal = terminal;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        int count = inner.read(buffer);
        done += Math.max(count, 0);
        if (done >= QUIET_BYTES && System.nanoTime() - nextFrame >= 0) {
            draw();
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        if (isOpen() && done >= QUIET_BYTES) {
            draw();
            terminal.printError(System.lineSeparator());
        }
        super.close();
    }

    private void draw() {
        long now = System.nanoTime();
        nextFrame = now + NANOS_PER_FRAME;
        String bar = "";
        if (size > 0) {
            double share = Math.min(1, (double) done / size);
            int filled = (int) (share * WIDTH);
            bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (share * 100) + "%";
        }
        terminal.printError(
                String.format(Locale.ROOT, "\r%s %,9.1f MB %,6.0f MB/s", bar, done / 1e6, done * 1e3 / (now - start)));
    }
}
