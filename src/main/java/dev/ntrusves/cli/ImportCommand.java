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
import java.util.function.Supplier;

final class ImportCommand extends KeyCommand {
    private final StoreEntry entry = new StoreEntry(options);

    private final Supplier<StoreWriter.Type> type = options.option("--store-type")
            .label("TYPE")
            .help("The type of a new keystore: PKCS12 (the default), JKS or JCEKS.")
            .value(StoreWriter.Type.class, StoreWriter.Type.PKCS12);

    private final Supplier<List<Path>> certificateFiles = options.option("-c", "--cert")
            .label("FILE")
            .help("The key's certificate and chain (default: the key file's, or else a placeholder).")
            .list(Path.class);

    private final Supplier<Boolean> force = options.option("-f", "--force")
            .help("Replace the entry if it exists.")
            .flag();

    ImportCommand(Terminal terminal) {
        super(terminal, "Puts a private key into a keystore, which is made if it does not exist.");
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        entry.checkNewAlias();
        KeyReader.Found found = readKey(provider);
        NtruPrivateKey key = found.privateKey(input());
        try {
            List<X509Certificate> offered =
                    certificateFiles.get().isEmpty() ? found.certificates() : readCertificates();
            List<X509Certificate> chain = offered.isEmpty()
                    ? List.of(Certificates.placeholder(key.getPublicKey(), entry.alias()))
                    : Certificates.chain(provider.ntru(), key.getPublicKey(), offered);
            boolean wasProtected = reader.password() != null;
            new StoreWriter(entry, type.get(), force.get())
                    .put(terminal, key, chain.toArray(Certificate[]::new), wasProtected);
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
        for (Path path : certificateFiles.get()) {
            try (KeyFile file = KeyFile.from(new Input(path, terminal))) { // it may hold the private key too
                if (!certificates.addAll(file.certificates())) {
                    throw new Failure(file.input().name() + ": no certificate found");
                }
            }
        }
        return certificates;
    }
}
