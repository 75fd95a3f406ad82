package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;

/**
 * Input from another program. Ctrl-C kills that program at once and this one a little later, and meanwhile the pipe
 * looks as if it had simply ended. So the end is passed on only when no signal has come with it.
 */
final class PipedInput extends FilterChannel<ReadableByteChannel> implements ReadableByteChannel {
    private final Terminal terminal;
    private boolean ended;

    PipedInput(ReadableByteChannel source, Terminal terminal) {
        super(source);
        this.terminal = terminal;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        if (ended) {
            return -1;
        }
        int count = inner.read(buffer);
        if (count < 0) {
            terminal.awaitSignals();
            ended = true;
        }
        return count;
    }
}
