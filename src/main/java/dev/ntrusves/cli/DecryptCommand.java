package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "decrypt", description = "Decrypts a file or a pipe with a private key.")
final class DecryptCommand extends FileCommand {
    @Option(
            names = {"-i", "--identity"},
            paramLabel = "KEY",
            required = true,
            order = -2,
            description = "A private key. Repeat it to try several.")
    List<Path> keyFiles = new ArrayList<>();

    DecryptCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        output.check(terminal, false);
        Ntru ntru = provider.ntru();
        List<NtruPrivateKey> keys = new ArrayList<>();
        try {
            for (Input keyFile : keyInputs(keyFiles)) {
                keys.add(reader.read(ntru, keyFile).privateKey(keyFile));
            }
            if (raw) {
                output.write(terminal, PendingFile.Readers.OWNER, decryptBlock(ntru, keys));
                return;
            }
            try (ReadableByteChannel in = input().openWithProgress(output)) {
                output.write(terminal, PendingFile.Readers.OWNER, out -> decryptFile(ntru, keys, in, out));
            }
        } finally {
            keys.forEach(NtruPrivateKey::destroy);
        }
    }

    private byte[] decryptBlock(Ntru ntru, List<NtruPrivateKey> keys) throws Failure, IOException {
        ParameterSet set = blockSet(keys);
        byte[] ciphertext = input().read(set.ciphertextBytes(), "with --raw, a ciphertext of " + set.name());
        try {
            return ntru.decrypt(keys.get(0), ciphertext);
        } catch (GeneralSecurityException e) {
            throw new Failure("cannot decrypt " + input().name(), e);
        }
    }

    private void decryptFile(Ntru ntru, List<NtruPrivateKey> keys, ReadableByteChannel in, WritableByteChannel out)
            throws Failure, IOException {
        try {
            AgeFile.decrypt(ntru, keys, in, out);
        } catch (Failure e) {
            throw new Failure("cannot decrypt " + input().name(), e);
        }
    }
}
