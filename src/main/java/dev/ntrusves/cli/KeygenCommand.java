package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.cli.keyfile.KeyWriter;
import dev.ntrusves.cli.keyfile.SetNames;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Optional;
import java.util.function.Supplier;

final class KeygenCommand extends Subcommand {
    private final Supplier<String> set = options.option("-s", "--set")
            .label("NAME")
            .completions(new SetNames())
            .help("The parameter set (default: ${DEFAULT-VALUE}). 'params' lists them.")
            .value(String.class, SetNames.DEFAULT_SVES);

    private final Supplier<Optional<Path>> seedFile = options.option("--seed-file")
            .label("FILE")
            .help("Derive the key from the 32 random bytes in this file.")
            .optional(Path.class);

    private final KeyWriter writer = new KeyWriter(options);

    private final KeyWriter.Protection protection = new KeyWriter.Protection(options);

    KeygenCommand(Terminal terminal) {
        super(terminal, "Makes a private key. 'pubkey' gives its public half.");
    }

    @Override
    Output output() {
        return writer.output();
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        Optional<Path> file = seedFile.get();
        KeyPair pair =
                file.isEmpty() ? provider.ntru().generateKeyPair(set.get()) : derive(provider.ntru(), file.get());
        writer.writePrivate(terminal, (NtruPrivateKey) pair.getPrivate(), protection, null);
        warnAbout(provider.parameterSet(set.get()));
    }

    private KeyPair derive(Ntru ntru, Path file) throws Failure, IOException, GeneralSecurityException {
        byte[] seed = new Input(file, terminal).read(KeyReader.SEED_BYTES, "a seed, which is binary,");
        try {
            return ntru.keyPairFromSeed(set.get(), seed);
        } finally {
            Wipe.wipe(seed);
        }
    }
}
