package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyFile;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that works on one key file. */
abstract class KeyCommand extends Subcommand {
    @Parameters(paramLabel = "KEY", arity = "0..1", description = "The key file (default: standard input).")
    Path file = Path.of(Input.STANDARD);

    @Mixin
    final KeyReader reader = new KeyReader();

    KeyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    final void wipe() {
        reader.wipe();
    }

    final Input input() {
        return new Input(file, terminal);
    }

    final KeyReader.Found readKey(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        try (KeyFile loaded = KeyFile.from(input())) {
            KeyReader.Found found = reader.decode(provider.ntru(), loaded);
            if (output().overlaps(input()) && !loaded.holdsOneKeyAlone()) {
                if (found.key() instanceof NtruPrivateKey secret) {
                    secret.destroy();
                }
                throw new Failure(
                        input().name() + " holds more than a key, and the rest would be lost; name another output");
            }
            return found;
        }
    }
}
