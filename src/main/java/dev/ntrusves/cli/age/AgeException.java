package dev.ntrusves.cli.age;

import java.io.Serial;
import java.security.GeneralSecurityException;

/** Why an age file does not decrypt, as opposed to a failure to read it. The message calls the file "it". */
public final class AgeException extends GeneralSecurityException {
    @Serial
    private static final long serialVersionUID = 1L;

    AgeException(String message) {
        super(message);
    }

    AgeException(String message, Exception cause) {
        super(message, cause);
    }
}
