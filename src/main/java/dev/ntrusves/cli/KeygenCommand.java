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
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "keygen", description = "Makes a private key. 'pubkey' gives its public half.")
final class KeygenCommand extends Subcommand {
    @Option(
            names = {"-s", "--set"},
            paramLabel = "NAME",
            completionCandidates = SetNames.class,
            description = "The parameter set (default: ${DEFAULT-VALUE}). 'params' lists them.")
    String set = SetNames.DEFAULT_SVES;

    @Option(
            names = "--seed-file",
            paramLabel = "FILE",
            description = "Derive the key from the 32 random bytes in this file.")
    @Nullable
    Path seedFile;

    @Mixin
    final KeyWriter writer = new KeyWriter();

    @Mixin
    final KeyWriter.Protection protection = new KeyWriter.Protection();

    KeygenCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Output output() {
        return writer.output();
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        writer.check(terminal);
        KeyPair pair = seedFile == null ? provider.ntru().generateKeyPair(set) : derive(provider.ntru(), seedFile);
        writer.writePrivate(terminal, (NtruPrivateKey) pair.getPrivate(), protection, null);
        warnAbout(provider.parameterSet(set));
    }

    private KeyPair derive(Ntru ntru, Path file) throws Failure, IOException, GeneralSecurityException {
        byte[] seed = new Input(file, terminal).read(KeyReader.SEED_BYTES, "a seed, which is binary,");
        try {
            return ntru.keyPairFromSeed(set, seed);
        } finally {
            Arrays.fill(seed, (byte) 0);
        }
    }
}
