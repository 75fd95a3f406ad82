package dev.ntrusves.cli.io;

import java.io.Serial;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A reason to stop, worded for the user. */
public final class Failure extends Exception {
    @Serial
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    /** Says what was being read or done when {@code cause} arose. */
    public Failure(String subject, Exception cause) {
        super(subject + ": " + reason(cause), cause);
    }

    /** Words any exception. */
    public static String describe(Throwable e) {
        return e instanceof FileSystemException file ? file.getFile() + ": " + reason(e) : reason(e);
    }

    private static String reason(Throwable e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String message = e instanceof FileSystemException file ? file.getReason() : e.getMessage();
        return message != null ? message : e.getClass().getSimpleName();
    }
}
