package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "import", description = "Puts a private key into a keystore, which is made if it does not exist.")
final class ImportCommand extends KeyCommand {
    enum StoreType {
        PKCS12,
        JKS,
        JCEKS
    }

    @Mixin
    final StoreEntry entry = new StoreEntry();

    @Option(
            names = "--store-type",
            paramLabel = "TYPE",
            description = "The type of a new keystore: PKCS12 (the default), JKS or JCEKS.")
    StoreType type = StoreType.PKCS12;

    @Option(
            names = {"-c", "--cert"},
            paramLabel = "FILE",
            description = "The key's certificate and chain (default: the key file's, or else a placeholder).")
    List<Path> certificateFiles = new ArrayList<>();

    @Option(
            names = {"-f", "--force"},
            description = "Replace the entry if it exists.")
    boolean force;

    ImportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        entry.checkNewAlias();
        KeyReader.Found found = readKey(provider);
        NtruPrivateKey key = found.privateKey(input());
        try {
            List<X509Certificate> offered = certificateFiles.isEmpty() ? found.certificates() : readCertificates();
            List<X509Certificate> chain = offered.isEmpty()
                    ? List.of(Certificates.placeholder(key.getPublicKey(), entry.alias))
                    : Certificates.chain(provider.ntru(), key.getPublicKey(), offered);
            put(key, chain.toArray(Certificate[]::new));
            if (offered.isEmpty()) {
                terminal.report(
                        "no certificate was given, so " + entry.alias + " has a placeholder that nobody vouches for");
            }
        } finally {
            key.destroy();
        }
    }

    private void put(NtruPrivateKey key, Certificate[] chain) throws Failure, IOException, GeneralSecurityException {
        // The password comes before the lock, so that no other import waits for somebody to type.
        boolean existed = Files.exists(entry.path);
        String name = entry.path.toString();
        char[] password = existed
                ? entry.password().intact(terminal, name)
                : entry.password().fresh(terminal, name);
        try {
            if (password.length == 0 && reader.password() != null) {
                throw new Failure("the password for " + name + " is empty, so the key would lose its protection");
            }
            StoreLock.hold(entry.path, () -> {
                if (existed || Files.exists(entry.path)) {
                    update(key, chain, password);
                } else {
                    byte[] created = withEntry(emptyStore(), key, chain, password);
                    PendingFile.write(
                            entry.path,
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
        byte[] original = Files.readAllBytes(entry.path);
        try {
            refuseLoss(original, store, password, "rewriting it");
            entry.checkPassword(original, store, password);
            if (Collections.list(store.aliases()).stream().anyMatch(this::isOutOfReach)) {
                throw new Failure(entry.path + " has an entry named " + entry.alias
                        + " with capitals, which the JDK can neither find nor replace; choose another alias");
            }
            if (store.containsAlias(entry.alias) && !force) {
                throw new Failure(entry.path + " has an entry named " + entry.alias + "; add --force to replace it");
            }
            byte[] updated = withEntry(store, key, chain, password);
            PendingFile.write(entry.path, PendingFile.Readers.UNCHANGED, true, channel -> {
                Output.writeAll(ByteBuffer.wrap(updated), channel);
                // Other programs, such as keytool, do not take the lock.
                if (!Arrays.equals(original, Files.readAllBytes(entry.path))) {
                    throw new Failure("another program changed " + entry.path + " meanwhile; try again");
                }
            });
        } finally {
            // Other programs put keys in the clear in a keystore.
            Arrays.fill(original, (byte) 0);
        }
    }

    /** The JDK lists the names of a JKS or JCEKS file as they stand, but looks for them in lower case. */
    private boolean isOutOfReach(String listed) {
        return listed.equalsIgnoreCase(entry.alias) && !listed.equals(listed.toLowerCase(Locale.ENGLISH));
    }

    private byte[] withEntry(KeyStore store, NtruPrivateKey key, Certificate[] chain, char[] password)
            throws Failure, IOException, GeneralSecurityException {
        // A key cannot take the place of a trusted certificate in every type of store.
        store.deleteEntry(entry.alias);
        store.setKeyEntry(entry.alias, key, password, chain);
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
            throw new Failure(entry.path + " is left as it is: " + action + ", the JDK would lose " + lost.get()
                    + "; import into another keystore");
        }
    }

    private KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(type.name());
        store.load(null, null);
        return store;
    }

    private List<X509Certificate> readCertificates() throws Failure, IOException {
        List<X509Certificate> certificates = new ArrayList<>();
        for (Path path : certificateFiles) {
            try (LoadedKey file = LoadedKey.from(new Input(path, terminal))) { // it may hold the private key too
                if (!certificates.addAll(file.parts.certificates)) {
                    throw new Failure(file.input.name() + ": no certificate found");
                }
            }
        }
        return certificates;
    }
}
