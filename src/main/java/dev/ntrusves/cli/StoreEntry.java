package dev.ntrusves.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name one entry of a keystore, and the access to it. */
final class StoreEntry {
    @Option(
            names = {"-k", "--keystore"},
            paramLabel = "FILE",
            required = true,
            description = "A PKCS12, JKS or JCEKS keystore.")
    Path path;

    @Option(
            names = {"-a", "--alias"},
            paramLabel = "NAME",
            required = true,
            description = "The entry's name.")
    String alias;

    @Option(
            names = "--store-password-file",
            paramLabel = "FILE",
            description = "Take the keystore's password from the first line of this file.")
    @Nullable
    Path storePasswordFile;

    @Option(
            names = "--store-password-env",
            paramLabel = "VARIABLE",
            description = "Take it from this environment variable. With neither, it is asked for.")
    @Nullable
    String storePasswordVariable;

    PasswordSource password() {
        return new PasswordSource("--store-password", storePasswordFile, storePasswordVariable);
    }

    KeyStore load(char[] password) throws Failure {
        try {
            return KeyStore.getInstance(path.toFile(), password);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            if (e.getCause() instanceof UnrecoverableKeyException) {
                throw new Failure(path + ": the password is wrong, or the keystore is damaged");
            }
            throw new Failure(path + " is not a readable keystore", e);
        }
    }
}
