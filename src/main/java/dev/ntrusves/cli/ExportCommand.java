package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyWriter;
import dev.ntrusves.cli.keystore.StoreEntry;
import dev.ntrusves.cli.password.PasswordSource;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Takes a private key out of a keystore.")
final class ExportCommand extends Subcommand {
    @Mixin
    final StoreEntry entry = new StoreEntry();

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "If the entry has a password of its own, take it from this file.")
    @Nullable
    Path passwordFile;

    @Option(
            names = "--password-env",
            paramLabel = "VARIABLE",
            description = "Take it from this environment variable. With neither, it is asked for.")
    @Nullable
    String passwordVariable;

    @Mixin
    final KeyWriter writer = new KeyWriter();

    @Mixin
    final KeyWriter.Protection protection = new KeyWriter.Protection();

    /** The last password that was tried on the entry: the keystore's, or else its own. */
    private char[] password = {};

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Output output() {
        return writer.output();
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        password = entry.password().existing(terminal, entry.path().toString());
        byte[] pkcs8 = privateKey(entry.load(password));
        try {
            writer.writePrivate(terminal, provider.ntru().decodePrivateKey(pkcs8), protection, password);
        } catch (InvalidKeySpecException e) {
            throw new Failure(entry.name(), e);
        } finally {
            Arrays.fill(pkcs8, (byte) 0);
        }
    }

    @Override
    void wipe() {
        PasswordSource.wipe(password);
    }

    private byte[] privateKey(KeyStore store) throws Failure, IOException, GeneralSecurityException {
        PasswordSource own = new PasswordSource("--password", passwordFile, passwordVariable);
        try {
            Optional<byte[]> key = entry.privateKey(store, password);
            if (key.isPresent()) {
                return key.get();
            }
        } catch (Failure e) {
            // The JDK may object to the keystore's password, and yet take the entry's.
            if (!own.isGiven()) {
                throw e;
            }
        }
        wipe();
        password = own.existing(terminal, entry.name());
        return entry.privateKey(store, password)
                .orElseThrow(() -> new Failure(entry.name(), PasswordSource.rejected(password, "key")));
    }
}
