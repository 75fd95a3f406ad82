package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether writing under one name changes what is read under another. */
final class FileIdentity {
    // From stat(2).
    private static final int TYPE_MASK = 0xf000;
    private static final int CHARACTER_DEVICE = 0x2000;
    private static final int SOCKET = 0xc000;

    private FileIdentity() {}

    static boolean same(Path one, Path other) throws IOException {
        return Files.exists(one)
                && Files.exists(other)
                && Files.isSameFile(one, other)
                && (Files.isRegularFile(one) || !keepsDirectionsApart(one));
    }

    static boolean isCharacterDevice(Path special) throws IOException {
        return type(special) == CHARACTER_DEVICE;
    }

    /** A terminal, a socket or /dev/null does not give back what is written to it, as a pipe or a disk does. */
    private static boolean keepsDirectionsApart(Path special) throws IOException {
        return isCharacterDevice(special) || type(special) == SOCKET;
    }

    private static int type(Path special) throws IOException {
        return (int) Files.getAttribute(special, "unix:mode") & TYPE_MASK;
    }
}
