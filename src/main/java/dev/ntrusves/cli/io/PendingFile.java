package dev.ntrusves.cli.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Set;

/** Writes a file under a hidden name, and gives it its own name only when it is complete and on the disk. */
public final class PendingFile {
    /** Who may read the file. */
    public enum Readers {
        OWNER,
        /** Whoever the umask allows. */
        ANYONE,
        /** Whoever could read the file that it replaces. */
        UNCHANGED
    }

    private PendingFile() {}

    public static void write(Path name, Readers readers, boolean replace, Output.Content content)
            throws Failure, IOException, GeneralSecurityException {
        check(name, replace);
        Path target = target(name);
        Path partial = target.resolveSibling(".ntrusves-" + Long.toHexString(new SecureRandom().nextLong()) + ".part");
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel channel = create(partial, readers, target)) {
                content.writeTo(channel);
            }
            try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            if (replace) {
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                publish(partial, target);
            }
        } catch (FileAlreadyExistsException e) {
            throw exists(name);
        } catch (FileSystemException e) {
            throw new Failure("cannot write " + name, e);
        } finally {
            partial.toFile().delete();
        }
    }

    /** The file that writing under a name makes or replaces. A symbolic link stays one, and leads to the new file. */
    public static Path target(Path name) throws IOException {
        return Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
    }

    /** Refuses a name that the file could not take. */
    static void check(Path name, boolean replace) throws Failure {
        // A new file in its place would cut off whoever has the old one open, and opening it again would lose the
        // descriptor's position and its append mode.
        if (Descriptor.namedBy(name).isPresent()) {
            throw new Failure(name + " is a descriptor of an open file; name the file, or redirect standard output");
        }
        if (Files.isDirectory(name)) {
            throw new Failure(name + " is a folder, not a file");
        }
        if (!replace && Files.exists(name, LinkOption.NOFOLLOW_LINKS)) {
            throw exists(name);
        }
    }

    private static Failure exists(Path name) {
        return new Failure(name + " exists; add --force to replace it");
    }

    private static FileChannel create(Path partial, Readers readers, Path target) throws IOException {
        if (readers == Readers.UNCHANGED) {
            Files.copy(target, partial, StandardCopyOption.COPY_ATTRIBUTES);
            return FileChannel.open(partial, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        }
        Set<StandardOpenOption> fresh = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        if (readers == Readers.OWNER
                && partial.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return FileChannel.open(
                    partial, fresh, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        return FileChannel.open(partial, fresh);
    }

    /** Unlike a move, which looks first and then renames, a link cannot replace a file that appears in between. */
    private static void publish(Path partial, Path target) throws IOException {
        try {
            Files.createLink(target, partial);
        } catch (FileSystemException | UnsupportedOperationException e) {
            // The file system has no hard links, or the name is taken, which the move reports too.
            Files.move(partial, target);
        }
    }
}
