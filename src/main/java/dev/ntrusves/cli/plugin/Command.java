package dev.ntrusves.cli.plugin;

import dev.ntrusves.internal.ct.Wipe;
import java.util.List;

/**
 * What the client sends, in the form of an age stanza. An argument may be a private key and the body a file key, so
 * both are bytes, which closing wipes.
 */
final class Command implements AutoCloseable {
    final String name;
    final List<byte[]> arguments;
    final byte[] body;

    Command(String name, List<byte[]> arguments, byte[] body) {
        this.name = name;
        this.arguments = arguments;
        this.body = body;
    }

    @Override
    public void close() {
        Wipe.wipeAll(arguments);
        Wipe.wipe(body);
    }
}
