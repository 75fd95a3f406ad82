package dev.ntrusves.cli.keystore;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.password.PasswordSource;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a wrong password from what the JDK's keystores report as one: whatever goes wrong while they decrypt. They
 * often keep only the text of the first exception, so the text is what there is to go by.
 */
final class StoreErrors {
    private static final String NOT_ASCII = "Password is not ASCII";
    private static final Pattern UNSUPPORTED = Pattern.compile(
            "(?:NoSuchAlgorithmException: |InvalidAlgorithmParameterException: |EncryptedPrivateKeyInfo: )"
                    + "(?:[\\w.]+Exception: )*(.+)");
    private static final Pattern BAD_CERTIFICATE = Pattern.compile("Certificate\\w*Exception: ");

    private StoreErrors() {}

    /** Finds what would have stopped this JDK even if the password is right. */
    static Optional<Failure> obstacle(Exception error, char[] password) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            String text = cause.toString();
            if (text.contains(NOT_ASCII)) {
                return Optional.of(notAscii(password));
            }
            if (BAD_CERTIFICATE.matcher(text).find()) {
                return Optional.of(new Failure("this JDK cannot read one of its certificates"));
            }
            Matcher unsupported = UNSUPPORTED.matcher(text);
            if (unsupported.find()) {
                return Optional.of(
                        new Failure("this JDK does not support its protection (" + unsupported.group(1) + ")"));
            }
        }
        return Optional.empty();
    }

    private static Failure notAscii(char[] password) {
        // Mangled text is not ASCII either, but another JDK would not help.
        return PasswordSource.mangled(password)
                .orElseGet(() -> new Failure(
                        "this JDK needs a password of printable ASCII for a keystore of this type; JDK 25 takes any"));
    }
}
