package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.channels.Channel;

/** A channel that stands in front of another, and is open as long as that one is. */
abstract class FilterChannel<C extends Channel> implements Channel {
    final C inner;

    FilterChannel(C inner) {
        this.inner = inner;
    }

    @Override
    public final boolean isOpen() {
        return inner.isOpen();
    }

    @Override
    public void close() throws IOException {
        inner.close();
    }
}
