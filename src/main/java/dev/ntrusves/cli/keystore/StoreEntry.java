package dev.ntrusves.cli.keystore;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.password.Mangling;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.util.Collections;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.bouncycastle.asn1.pkcs.Pfx;

/** The options that name one entry of a keystore, and the access to it. */
public final class StoreEntry {
    private final Supplier<Path> path;
    private final Supplier<String> alias;
    private final PasswordSource passwordSource;

    public StoreEntry(Options options) {
        path = options.option("-k", "--keystore")
                .label("FILE")
                .help("A PKCS12, JKS or JCEKS keystore.")
                .required(Path.class);
        alias = options.option("-a", "--alias")
                .label("NAME")
                .help("The entry's name.")
                .required(String.class);
        passwordSource = new PasswordSource(
                options, "--store-password", "Take the keystore's password from the first line of this file.");
    }

    public Path path() {
        return path.get();
    }

    public String alias() {
        return alias.get();
    }

    public PasswordSource password() {
        return passwordSource;
    }

    public String name() {
        return "the entry " + alias() + " of " + path();
    }

    /** Refuses to name an entry with anything but what was typed. */
    public void checkNewAlias() throws Failure {
        if (alias().isEmpty()) {
            throw new Failure("the alias is empty");
        }
        Mangling.refuse(alias(), "the alias");
        // Only in an alias, where it is rare. In a password it is far more likely to be meant.
        if (alias().contains("?")) {
            throw new Failure("the alias has a '?', which some systems put for a character that they cannot pass on");
        }
    }

    public KeyStore load(char[] password) throws Failure {
        try {
            return KeyStore.getInstance(path().toFile(), password);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            Optional<Failure> obstacle = StoreErrors.obstacle(e, password);
            if (obstacle.isPresent()) {
                throw new Failure(path().toString(), obstacle.get());
            }
            if (e.getCause() instanceof UnrecoverableKeyException) {
                throw new Failure(path().toString(), PasswordSource.rejected(password, "keystore"));
            }
            throw new Failure(path() + " is not a readable keystore", e);
        }
    }

    /** A PKCS12 file without a MAC loads under any password. Its keys are then the only test of one. */
    void checkPassword(byte[] file, KeyStore store, char[] password) throws Failure, GeneralSecurityException {
        if (!store.getType().equalsIgnoreCase("PKCS12") || Pfx.getInstance(file).getMacData() != null) {
            return;
        }
        boolean refused = false;
        for (String name : Collections.list(store.aliases())) {
            if (store.isKeyEntry(name)) {
                try {
                    Wipe.wipe(UndecodedKeys.get(store, name, password));
                    return;
                } catch (UnrecoverableKeyException e) {
                    refused = true;
                }
            }
        }
        if (refused) {
            throw new Failure(path().toString(), PasswordSource.rejected(password, "keystore"));
        }
    }

    /** Returns the entry's key as PKCS#8, for the caller to wipe, or nothing if the password is not the entry's. */
    public Optional<byte[]> privateKey(KeyStore store, char[] password) throws Failure, GeneralSecurityException {
        if (!store.entryInstanceOf(alias(), KeyStore.PrivateKeyEntry.class)) {
            Mangling.refuse(alias(), "the alias");
            throw new Failure(path() + " has no private key of that --alias; its entries are "
                    + new TreeSet<>(Collections.list(store.aliases())));
        }
        try {
            return Optional.of(UndecodedKeys.get(store, alias(), password));
        } catch (UnrecoverableKeyException e) {
            Optional<Failure> obstacle = StoreErrors.obstacle(e, password);
            if (obstacle.isPresent()) {
                throw new Failure(name(), obstacle.get());
            }
            return Optional.empty();
        }
    }
}
