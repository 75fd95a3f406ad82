package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyFile;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.internal.age.AgeException;
import dev.ntrusves.internal.age.AgeFile;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;

final class InspectCommand extends KeyCommand {
    InspectCommand(Terminal terminal) {
        super(terminal, "Describes a key, a certificate's key or an encrypted file. It never shows a secret.");
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        byte[] start = KeyFile.readStart(input());
        if (AgeFile.begins(start)) {
            describeFile(provider.ntru(), start);
            return;
        }
        try (KeyFile keyFile = KeyFile.from(input(), start)) {
            describeKey(reader.decode(provider.ntru(), keyFile));
        }
    }

    /** With no key to try, the refusal tells what the header says. */
    private void describeFile(Ntru ntru, byte[] start) throws Failure, IOException, GeneralSecurityException {
        try {
            ntru.openStream(List.of(), new ByteArrayInputStream(start)).close();
        } catch (NoMatchingKeyException header) {
            field("File", "encrypted, in the age v1 format");
            for (String set : header.sets()) {
                field("Recipient", set);
            }
            for (String type : header.otherTypes()) {
                field("Other recipient", type);
            }
        } catch (AgeException e) {
            throw new Failure(input().name(), e);
        }
    }

    private void describeKey(KeyReader.Found found) throws IOException {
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
