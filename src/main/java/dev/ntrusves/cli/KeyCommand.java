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
import java.util.function.Supplier;

/** A command that works on one key file. */
abstract class KeyCommand extends Subcommand {
    private final Supplier<Path> file = options.positional("KEY")
            .help("The key file (default: standard input).")
            .value(Path.class, Path.of(Input.STANDARD));

    final KeyReader reader = new KeyReader(options);

    KeyCommand(Terminal terminal, String description) {
        super(terminal, description);
    }

    @Override
    final void wipe() {
        reader.wipe();
    }

    final Input input() {
        return new Input(file.get(), terminal);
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
