package dev.ntrusves.internal.age;

import java.io.IOException;
import java.io.Serial;

/** An age file is malformed, damaged or cut short, as opposed to a failure to read it. */
public final class AgeException extends IOException {
    @Serial
    private static final long serialVersionUID = 1L;

    AgeException(String message) {
        super(message);
    }

    AgeException(String message, Exception cause) {
        super(message, cause);
    }
}
