package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.cli.keyfile.KeyWriter;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.security.GeneralSecurityException;

final class PubkeyCommand extends KeyCommand {
    private final KeyWriter writer = new KeyWriter(options);

    PubkeyCommand(Terminal terminal) {
        super(terminal, "Writes the public key of a private key or a certificate.");
    }

    @Override
    Output output() {
        return writer.output();
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        KeyReader.Found found = readKey(provider);
        NtruPublicKey key = found.publicKey();
        if (found.key() instanceof NtruPrivateKey secret) {
            secret.destroy();
            if (output().overlaps(input())) {
                throw new Failure("the output is the same file as " + input().name()
                        + ", whose private key would be lost; name another");
            }
        }
        writer.writePublic(terminal, key);
    }
}
