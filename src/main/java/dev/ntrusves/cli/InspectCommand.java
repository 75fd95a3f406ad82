package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import picocli.CommandLine.Command;

@Command(name = "inspect", description = "Describes a key or a certificate's key. It never shows a secret.")
final class InspectCommand extends KeyCommand {
    InspectCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        KeyReader.Found found = readKey(provider);
        ParameterSet set = found.key().getParameterSet();
        field("Key", found.key() instanceof NtruPrivateKey ? "private" : "public");
        field("Algorithm", set.algorithm());
        field("Set", set.name());
        field("Status", ParamsCommand.status(set));
        field("Strength", set.strength().isPresent() ? set.strength().getAsInt() + " bits (estimated)" : "no estimate");
        field("Raw public key", set.publicKeyBytes() + " bytes");
        field("Raw private key", set.privateKeyBytes() + " bytes");
        field("Ciphertext", set.ciphertextBytes() + " bytes");
        if (set.maxMessageBytes() > 0) {
            field("Longest block", set.maxMessageBytes() + " bytes");
        }
        field("Fingerprint", "SHA-256 " + HexFormat.of().formatHex(found.key().getFingerprint()));
    }

    private void field(String name, String value) throws IOException {
        print(String.format("%-17s%s", name + ":", value));
    }
}
