package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.age.AgeFile;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "encrypt", description = "Encrypts a file or a pipe of any size to one or more public keys.")
final class EncryptCommand extends FileCommand {
    @Option(
            names = {"-r", "--recipient"},
            paramLabel = "KEY",
            required = true,
            order = -2,
            description = "A public key or a certificate. Repeat it for each recipient.")
    List<Path> keyFiles = new ArrayList<>();

    EncryptCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        output.check(terminal, true);
        Ntru ntru = provider.ntru();
        List<NtruPublicKey> keys = new ArrayList<>();
        for (Input keyFile : keyInputs(keyFiles)) {
            keys.add(reader.readRecipient(ntru, keyFile));
        }
        keys.stream().map(NtruKey::getParameterSet).distinct().forEach(this::warnAbout);
        if (raw) {
            ParameterSet set = blockSet(keys.get(0));
            byte[] message = input().read(set.maxMessageBytes(), "with --raw, a message for " + set.name());
            output.write(terminal, PendingFile.Readers.ANYONE, ntru.encrypt(keys.get(0), message));
            return;
        }
        try (ReadableByteChannel in = input().openWithProgress(output)) {
            output.write(terminal, PendingFile.Readers.ANYONE, out -> AgeFile.encrypt(ntru, keys, in, out));
        }
    }
}
