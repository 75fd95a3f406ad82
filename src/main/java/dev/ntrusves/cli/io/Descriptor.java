package dev.ntrusves.cli.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file descriptor that a path names, as {@code /dev/fd/3}, {@code /dev/stderr} and {@code /proc/PID/fd/3} do. Such a
 * path leads to whatever the process has open under that number, which may be a file of the JVM's own.
 *
 * @param entry its place in a folder of descriptors, with no symbolic link on the way
 */
record Descriptor(Path entry) {
    static final int INPUT = 0;
    static final int OUTPUT = 1;
    static final int ERROR = 2;

    private static final Pattern ENTRY = Pattern.compile("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d+");
    private static final int MAX_LINKS = 40;

    static Optional<Descriptor> namedBy(Path name) {
        try {
            return follow(name);
        } catch (IOException e) {
            throw new UncheckedIOException(Failure.describe(e), e);
        }
    }

    /** Follows symbolic links one at a time, because the real path is that of the file behind the descriptor. */
    private static Optional<Descriptor> follow(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS; links++) {
            Path folder = path.getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                break;
            }
            path = folder.toRealPath().resolve(path.getFileName());
            if (ENTRY.matcher(path.toString()).matches()) {
                return Optional.of(new Descriptor(path));
            }
            if (!Files.isSymbolicLink(path)) {
                break;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return Optional.empty();
    }

    /** Whether a name is {@code -}, or any other for this process's descriptor of that number. */
    static boolean isStandard(Path name, int number) {
        return name.toString().equals(Input.STANDARD)
                || namedBy(name).filter(found -> found.isOwn(number)).isPresent();
    }

    /** An entry's own permissions tell how the descriptor was opened. */
    boolean isOpenForWriting() throws IOException {
        return Files.exists(entry, LinkOption.NOFOLLOW_LINKS)
                && Files.getPosixFilePermissions(entry, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE);
    }

    /** The JVM's classes and the tool's jar take the lowest numbers that the shell has left free. */
    static boolean leadsToTheJvm(Path name) throws IOException {
        return FileIdentity.same(name, Path.of(System.getProperty("java.home"), "lib", "modules"))
                || FileIdentity.same(name, Path.of(System.getProperty("java.class.path")));
    }

    private boolean isOwn(int number) {
        return entry.endsWith(Integer.toString(number))
                && (entry.startsWith("/dev")
                        || entry.startsWith("/proc/" + ProcessHandle.current().pid()));
    }
}
