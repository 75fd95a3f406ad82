package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import java.io.IOException;
import java.security.GeneralSecurityException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "pubkey", description = "Writes the public key of a private key or a certificate.")
final class PubkeyCommand extends KeyCommand {
    @Mixin
    final KeyWriter writer = new KeyWriter();

    PubkeyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        writer.writePublic(terminal, readKey(provider).publicKey());
    }
}
