package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyFile;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.cli.keystore.Certificates;
import dev.ntrusves.cli.keystore.StoreEntry;
import dev.ntrusves.cli.keystore.StoreWriter;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "import", description = "Puts a private key into a keystore, which is made if it does not exist.")
final class ImportCommand extends KeyCommand {
    @Mixin
    final StoreEntry entry = new StoreEntry();

    @Option(
            names = "--store-type",
            paramLabel = "TYPE",
            description = "The type of a new keystore: PKCS12 (the default), JKS or JCEKS.")
    StoreWriter.Type type = StoreWriter.Type.PKCS12;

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
                    ? List.of(Certificates.placeholder(key.getPublicKey(), entry.alias()))
                    : Certificates.chain(provider.ntru(), key.getPublicKey(), offered);
            boolean wasProtected = reader.password() != null;
            new StoreWriter(entry, type, force).put(terminal, key, chain.toArray(Certificate[]::new), wasProtected);
            if (offered.isEmpty()) {
                terminal.report(
                        "no certificate was given, so " + entry.alias() + " has a placeholder that nobody vouches for");
            }
        } finally {
            key.destroy();
        }
    }

    private List<X509Certificate> readCertificates() throws Failure, IOException {
        List<X509Certificate> certificates = new ArrayList<>();
        for (Path path : certificateFiles) {
            try (KeyFile file = KeyFile.from(new Input(path, terminal))) { // it may hold the private key too
                if (!certificates.addAll(file.certificates())) {
                    throw new Failure(file.input().name() + ": no certificate found");
                }
            }
        }
        return certificates;
    }
}
