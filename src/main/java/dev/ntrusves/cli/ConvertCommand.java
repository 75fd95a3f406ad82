package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.cli.keyfile.KeyWriter;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.security.GeneralSecurityException;

final class ConvertCommand extends KeyCommand {
    private final KeyWriter writer = new KeyWriter(options);

    private final KeyWriter.Protection protection = new KeyWriter.Protection(options);

    ConvertCommand(Terminal terminal) {
        super(
                terminal,
                "Rewrites a key as PEM, DER, raw bytes or an age line, and adds, changes or removes its password.");
    }

    @Override
    Output output() {
        return writer.output();
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        KeyReader.Found found = readKey(provider);
        if (found.key() instanceof NtruPrivateKey || protection.isWanted()) {
            if (reader.hasUnusedPassword() && !protection.isStated()) {
                throw new Failure(input().name() + " has no password; protect the output with --new-password-file or"
                        + " --new-password-env, or add --unprotected");
            }
            writer.writePrivate(terminal, found.privateKey(input()), protection, reader.password());
        } else {
            writer.writePublic(terminal, found.publicKey());
        }
    }
}
