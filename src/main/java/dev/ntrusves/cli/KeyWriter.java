package dev.ntrusves.cli;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for writing a key: its place and form and, for a private one, its protection. */
final class KeyWriter {
    enum Format {
        PEM,
        DER,
        RAW
    }

    /** The options that apply to private keys alone. */
    static final class Protection {
        @Option(names = "--protect", description = "Protect the private key with a password, which is asked for.")
        boolean ask;

        @Option(
                names = "--new-password-file",
                paramLabel = "FILE",
                description = "Protect it with the first line of this file.")
        @Nullable
        Path file;

        @Option(
                names = "--new-password-env",
                paramLabel = "VARIABLE",
                description = "Protect it with the value of this environment variable.")
        @Nullable
        String variable;

        boolean isWanted() {
            return ask || source().isGiven();
        }

        private PasswordSource source() {
            return new PasswordSource("--new-password", file, variable);
        }
    }

    @Mixin
    final Output output = new Output();

    @Option(names = "--format", paramLabel = "FORM", description = "PEM (the default), DER or RAW.")
    Format format = Format.PEM;

    void check(Terminal terminal) throws Failure {
        output.check(terminal, format != Format.PEM);
    }

    void writePublic(Terminal terminal, NtruPublicKey key) throws Failure, IOException, GeneralSecurityException {
        byte[] bytes = format == Format.RAW ? key.getRaw() : key.getEncoded();
        write(terminal, PendingFile.Readers.ANYONE, "PUBLIC KEY", bytes);
    }

    /** Writes the key, and destroys it. */
    void writePrivate(Terminal terminal, NtruPrivateKey key, Protection protection)
            throws Failure, IOException, GeneralSecurityException {
        byte[] bytes = format == Format.RAW ? key.getRaw() : key.getEncoded();
        key.destroy();
        try {
            if (protection.isWanted()) {
                write(
                        terminal,
                        PendingFile.Readers.OWNER,
                        "ENCRYPTED PRIVATE KEY",
                        protect(terminal, bytes, protection));
            } else {
                write(terminal, PendingFile.Readers.OWNER, "PRIVATE KEY", bytes);
            }
        } finally {
            Arrays.fill(bytes, (byte) 0);
        }
    }

    private byte[] protect(Terminal terminal, byte[] pkcs8, Protection protection)
            throws Failure, IOException, GeneralSecurityException {
        if (format == Format.RAW) {
            throw new Failure("a raw key cannot be protected with a password; use PEM or DER");
        }
        char[] password = protection.source().fresh(terminal, "the new key file");
        try {
            return Pbes2.encrypt(pkcs8, password);
        } finally {
            PasswordSource.wipe(password);
        }
    }

    private void write(Terminal terminal, PendingFile.Readers readers, String label, byte[] bytes)
            throws Failure, IOException, GeneralSecurityException {
        output.write(terminal, readers, format == Format.PEM ? Pem.write(label, bytes) : bytes);
    }
}
