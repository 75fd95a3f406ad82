package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyWriter;
import dev.ntrusves.cli.keystore.StoreEntry;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.spec.InvalidKeySpecException;
import java.util.Optional;

final class ExportCommand extends Subcommand {
    private final StoreEntry entry = new StoreEntry(options);

    private final PasswordSource own = new PasswordSource(
            options, "--password", "If the entry has a password of its own, take it from this file.");

    private final KeyWriter writer = new KeyWriter(options);

    private final KeyWriter.Protection protection = new KeyWriter.Protection(options);

    /** The last password that was tried on the entry: the keystore's, or else its own. */
    private char[] password = {};

    ExportCommand(Terminal terminal) {
        super(terminal, "Takes a private key out of a keystore.");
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
            Wipe.wipe(pkcs8);
        }
    }

    @Override
    void wipe() {
        PasswordSource.wipe(password);
    }

    private byte[] privateKey(KeyStore store) throws Failure, IOException, GeneralSecurityException {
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
