package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.internal.age.AgeException;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.Supplier;

final class DecryptCommand extends FileCommand {
    private final Supplier<List<Path>> keyFiles = options.option("-i", "--identity")
            .label("KEY")
            .first()
            .help("A private key, or a file of AGE-PLUGIN-NTRU-1 lines. Repeat it to try several.")
            .requiredList(Path.class);

    DecryptCommand(Terminal terminal) {
        super(terminal, "Decrypts a file or a pipe with a private key.");
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        output.check(terminal, false);
        Ntru ntru = provider.ntru();
        try (Identities identities = new Identities(ntru, reader)) {
            for (Input keyFile : keyInputs(keyFiles.get())) {
                identities.add(keyFile);
            }
            if (raw.get()) {
                List<NtruPrivateKey> keys = identities.ready();
                checkKeyCount(keys.size());
                byte[] message = decryptBlock(ntru, keys.get(0));
                try {
                    output.write(terminal, PendingFile.Readers.OWNER, message);
                } finally {
                    Wipe.wipe(message);
                }
                return;
            }
            try (ReadableByteChannel in = input().openWithProgress(output)) {
                output.write(terminal, PendingFile.Readers.OWNER, out -> decryptFile(identities, in, out));
            }
        }
    }

    private byte[] decryptBlock(Ntru ntru, NtruPrivateKey key) throws Failure, IOException {
        ParameterSet set = blockSet(key);
        byte[] ciphertext = input().read(set.ciphertextBytes(), "with --raw, a ciphertext of " + set.name());
        try {
            return ntru.decrypt(key, ciphertext);
        } catch (GeneralSecurityException e) {
            throw new Failure("cannot decrypt " + input().name(), e);
        }
    }

    private void decryptFile(Identities identities, ReadableByteChannel in, WritableByteChannel out)
            throws Failure, IOException, GeneralSecurityException {
        try (InputStream plaintext = identities.open(Channels.newInputStream(in))) {
            plaintext.transferTo(Channels.newOutputStream(out));
        } catch (AgeException | NoMatchingKeyException | Failure e) {
            throw new Failure("cannot decrypt " + input().name(), e);
        }
    }
}
