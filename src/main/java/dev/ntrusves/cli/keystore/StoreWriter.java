package dev.ntrusves.cli.keystore;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;

/** Puts a private key into a keystore, which is made if need be. All else in it is kept, or nothing is changed. */
public final class StoreWriter {
    /** The types of keystore that can be made. */
    public enum Type {
        PKCS12,
        JKS,
        JCEKS
    }

    private final StoreEntry entry;
    private final Type type;
    private final boolean replace;

    /**
     * Prepares to write one entry.
     *
     * @param type what the keystore becomes if it does not exist
     * @param replace whether an entry of the same name gives way
     */
    public StoreWriter(StoreEntry entry, Type type, boolean replace) {
        this.entry = entry;
        this.type = type;
        this.replace = replace;
    }

    /**
     * Stores the key under the keystore's password.
     *
     * @param wasProtected whether the key was read under a password, and so must not be stored under an empty one
     */
    public void put(Terminal terminal, NtruPrivateKey key, Certificate[] chain, boolean wasProtected)
            throws Failure, IOException, GeneralSecurityException {
        // The password comes before the lock, so that no other import waits for somebody to type.
        boolean existed = Files.exists(entry.path());
        String name = entry.path().toString();
        char[] password = existed
                ? entry.password().intact(terminal, name)
                : entry.password().fresh(terminal, name);
        try {
            if (password.length == 0 && wasProtected) {
                throw new Failure("the password for " + name + " is empty, so the key would lose its protection");
            }
            StoreLock.hold(entry.path(), () -> {
                if (existed || Files.exists(entry.path())) {
                    update(key, chain, password);
                } else {
                    byte[] created = withEntry(emptyStore(), key, chain, password);
                    PendingFile.write(
                            entry.path(),
                            PendingFile.Readers.OWNER,
                            false,
                            channel -> Output.writeAll(ByteBuffer.wrap(created), channel));
                }
            });
        } catch (KeyStoreException e) {
            throw new Failure(name, StoreErrors.obstacle(e, password).orElseThrow(() -> e));
        } finally {
            PasswordSource.wipe(password);
        }
    }

    private void update(NtruPrivateKey key, Certificate[] chain, char[] password)
            throws Failure, IOException, GeneralSecurityException {
        KeyStore store = entry.load(password);
        byte[] original = Files.readAllBytes(entry.path());
        try {
            refuseLoss(original, store, password, "rewriting it");
            entry.checkPassword(original, store, password);
            if (Collections.list(store.aliases()).stream().anyMatch(this::isOutOfReach)) {
                throw new Failure(entry.path() + " has an entry named " + entry.alias()
                        + " with capitals, which the JDK can neither find nor replace; choose another alias");
            }
            if (store.containsAlias(entry.alias()) && !replace) {
                throw new Failure(
                        entry.path() + " has an entry named " + entry.alias() + "; add --force to replace it");
            }
            byte[] updated = withEntry(store, key, chain, password);
            PendingFile.write(entry.path(), PendingFile.Readers.UNCHANGED, true, channel -> {
                Output.writeAll(ByteBuffer.wrap(updated), channel);
                // Other programs, such as keytool, do not take the lock.
                if (!Arrays.equals(original, Files.readAllBytes(entry.path()))) {
                    throw new Failure("another program changed " + entry.path() + " meanwhile; try again");
                }
            });
        } finally {
            // Other programs put keys in the clear in a keystore.
            Wipe.wipe(original);
        }
    }

    /** The JDK lists the names of a JKS or JCEKS file as they stand, but looks for them in lower case. */
    private boolean isOutOfReach(String listed) {
        return listed.equalsIgnoreCase(entry.alias()) && !listed.equals(listed.toLowerCase(Locale.ENGLISH));
    }

    private byte[] withEntry(KeyStore store, NtruPrivateKey key, Certificate[] chain, char[] password)
            throws Failure, IOException, GeneralSecurityException {
        // A key cannot take the place of a trusted certificate in every type of store.
        store.deleteEntry(entry.alias());
        store.setKeyEntry(entry.alias(), key, password, chain);
        byte[] file = StoreLoss.encode(store, password);
        // PKCS12 keeps no chains. The JDK rebuilds them by name, and can take one entry's issuer for another's.
        store.load(new ByteArrayInputStream(file), password);
        refuseLoss(file, store, password, "reading it back with this key's chain in it");
        return file;
    }

    private void refuseLoss(byte[] file, KeyStore loaded, char[] password, String action)
            throws Failure, GeneralSecurityException {
        Optional<String> lost = StoreLoss.find(file, loaded, password);
        if (lost.isPresent()) {
            throw new Failure(entry.path() + " is left as it is: " + action + ", the JDK would lose " + lost.get()
                    + "; import into another keystore");
        }
    }

    private KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(type.name());
        store.load(null, null);
        return store;
    }
}
