package dev.ntrusves.cli.password;

import dev.ntrusves.cli.io.Failure;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The signs that a name or password did not arrive as it was typed. Nothing is stored under such text. It is still
 * tried on what exists, which may have been stored under it, and named as the cause if that fails.
 */
public enum Mangling {
    /** Java puts U+FFFD for the bytes that it cannot decode. */
    UNDECODED("\\x{FFFD}", "is not valid text in this locale; use a UTF-8 one, such as LC_ALL=C.UTF-8"),
    WIDE("\\x00", "has NUL characters, as UTF-16 does; save it as UTF-8"),
    LINE_END("[\\r\\n]", "has a line end in it"),
    MARK("\\x{FEFF}", "has a byte-order mark in it"),
    CONTROL("\\p{Cc}", "has a control character in it");

    private final Pattern sign;
    private final String complaint;

    Mangling(String sign, String complaint) {
        this.sign = Pattern.compile(sign);
        this.complaint = complaint;
    }

    static Optional<Mangling> of(CharSequence text) {
        return Arrays.stream(values()).filter(kind -> kind.isIn(text)).findFirst();
    }

    /** Refuses mangled text, which the message calls {@code what} and does not repeat. */
    public static void refuse(CharSequence text, String what) throws Failure {
        Optional<Mangling> kind = of(text);
        if (kind.isPresent()) {
            throw kind.get().failure(what);
        }
    }

    public boolean isIn(CharSequence text) {
        return sign.matcher(text).find();
    }

    public Failure failure(String what) {
        return new Failure(what + " " + complaint);
    }
}
