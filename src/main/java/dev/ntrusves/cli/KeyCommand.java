package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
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

    final Input input() {
        return new Input(file, terminal);
    }

    final KeyReader.Found readKey(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        return reader.read(provider.ntru(), input());
    }
}
