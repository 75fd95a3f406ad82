package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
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
        KeyReader.Found found = readKey(provider);
        NtruPrivateKey key = found.privateKey(input());
        List<X509Certificate> offered = certificateFiles.isEmpty() ? found.certificates() : readCertificates();
        List<X509Certificate> chain = offered.isEmpty()
                ? List.of(Certificates.placeholder(key.getPublicKey(), entry.alias))
                : Certificates.chain(provider.ntru(), key.getPublicKey(), offered);

        boolean exists = Files.exists(entry.path);
        String name = entry.path.toString();
        char[] password = exists
                ? entry.password().existing(terminal, name)
                : entry.password().fresh(terminal, name);
        try {
            KeyStore store = exists ? entry.load(password) : emptyStore();
            if (store.containsAlias(entry.alias) && !force) {
                throw new Failure(name + " has an entry named " + entry.alias + "; add --force to replace it");
            }
            // A key cannot take the place of a trusted certificate in every type of store.
            store.deleteEntry(entry.alias);
            store.setKeyEntry(entry.alias, key, password, chain.toArray(Certificate[]::new));
            PendingFile.Readers readers = exists ? PendingFile.Readers.UNCHANGED : PendingFile.Readers.OWNER;
            PendingFile.write(
                    entry.path, readers, exists, channel -> store.store(Channels.newOutputStream(channel), password));
        } catch (KeyStoreException e) {
            // The JDK reports this as a missing algorithm.
            if (CharBuffer.wrap(password).chars().anyMatch(c -> c < ' ' || c > '~')) {
                throw new Failure("this JDK needs a password of printable ASCII for a keystore of this type");
            }
            throw e;
        } finally {
            PasswordSource.wipe(password);
            key.destroy();
        }
        if (offered.isEmpty()) {
            terminal.report(
                    "no certificate was given, so " + entry.alias + " has a placeholder that nobody vouches for");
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
            Input input = new Input(path, terminal);
            byte[] content = input.read(KeyFile.MAX_BYTES, "a certificate file");
            try {
                if (!certificates.addAll(new KeyFile(content).certificates)) {
                    throw new Failure("no certificate found");
                }
            } catch (Failure | CertificateException e) {
                throw new Failure(input.name(), e);
            }
        }
        return certificates;
    }
}
