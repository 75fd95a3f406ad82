package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Collections;
import java.util.TreeSet;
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
        return writer.output;
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        password = entry.password().existing(terminal, entry.path.toString());
        boolean installed = false;
        byte[] pkcs8;
        try {
            // A keystore looks for the key's factory among the installed providers. Ours comes after loading, or a
            // certificate of a set that it lacks would make the whole store unreadable.
            KeyStore store = entry.load(password);
            installed = Security.addProvider(provider) > 0;
            pkcs8 = privateKey(store).getEncoded();
        } finally {
            if (installed) {
                Security.removeProvider(provider.getName());
            }
        }
        try {
            writer.writePrivate(terminal, provider.ntru().decodePrivateKey(pkcs8), protection, password);
        } catch (InvalidKeySpecException e) {
            throw new Failure(subject(), e);
        } finally {
            Arrays.fill(pkcs8, (byte) 0);
        }
    }

    @Override
    void wipe() {
        PasswordSource.wipe(password);
    }

    private Key privateKey(KeyStore store) throws Failure, IOException, GeneralSecurityException {
        if (!store.entryInstanceOf(entry.alias, KeyStore.PrivateKeyEntry.class)) {
            throw new Failure(entry.path + " has no private key of that --alias; its entries are "
                    + new TreeSet<>(Collections.list(store.aliases())));
        }
        try {
            return store.getKey(entry.alias, password);
        } catch (UnrecoverableKeyException e) {
            if (e.getCause() instanceof InvalidKeySpecException invalid) {
                throw new Failure(subject(), invalid);
            }
        }
        wipe();
        password = new PasswordSource("--password", passwordFile, passwordVariable).existing(terminal, subject());
        try {
            return store.getKey(entry.alias, password);
        } catch (UnrecoverableKeyException e) {
            throw new Failure(subject() + ": the password is wrong, or the key is damaged");
        }
    }

    private String subject() {
        return "the entry " + entry.alias + " of " + entry.path;
    }
}
