package dev.ntrusves.cli.keystore;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.PendingFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;

/**
 * Lets one process at a time change a keystore. The lock is on an empty file beside it, because the store may not
 * exist yet, and is replaced by each change. The system releases the lock of a process that dies, so a file that is
 * left behind stops nobody.
 */
final class StoreLock {
    /** What is done under the lock. */
    interface Change {
        void run() throws Failure, IOException, GeneralSecurityException;
    }

    private StoreLock() {}

    /** Waits for the lock, and makes the change. */
    static void hold(Path store, Change change) throws Failure, IOException, GeneralSecurityException {
        Path target = PendingFile.target(store);
        // A hash, since the store's own name may already be as long as a name can be.
        Path name = target.resolveSibling(".ntrusves-"
                + Integer.toHexString(String.valueOf(target.getFileName()).hashCode()) + ".lock");
        while (true) {
            try (FileChannel held = open(name, store)) {
                held.lock();
                // The last holder has removed the file that it locked, so the name may now lead to another. Closing
                // either channel of a file releases its lock, so both stay open.
                try (FileChannel named = open(name, store)) {
                    if (isLockedByThisProcess(named)) {
                        try {
                            change.run();
                            return;
                        } finally {
                            name.toFile().delete();
                        }
                    }
                }
            }
        }
    }

    private static FileChannel open(Path name, Path store) throws Failure, IOException {
        try {
            return FileChannel.open(name, CREATE, WRITE, NOFOLLOW_LINKS);
        } catch (FileSystemException e) {
            throw new Failure("cannot write " + (Files.exists(name) ? name + ", the lock of " : "") + store, e);
        }
    }

    /** Java has no other way to ask whether two channels are of the same file. */
    private static boolean isLockedByThisProcess(FileChannel channel) throws IOException {
        try {
            channel.tryLock();
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }
}
