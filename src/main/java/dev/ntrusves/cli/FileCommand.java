package dev.ntrusves.cli;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.ParameterSet;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What encrypt and decrypt share: one input, one output and some keys. */
abstract class FileCommand extends Subcommand {
    @Parameters(paramLabel = "INPUT", arity = "0..1", description = "The file to read (default: standard input).")
    Path file = Path.of(Input.STANDARD);

    @Mixin
    final Output output = new Output();

    @Option(names = "--raw", description = "Use one bare NTRUSVES block, as other NTRU libraries do, not an age file.")
    boolean raw;

    @Mixin
    final KeyReader reader = new KeyReader();

    FileCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    final Output output() {
        return output;
    }

    @Override
    final void wipe() {
        reader.wipe();
    }

    final Input input() {
        return new Input(file, terminal);
    }

    final List<Input> keyInputs(List<Path> paths) throws Failure {
        checkKeyCount(paths.size());
        return paths.stream().map(path -> new Input(path, terminal)).toList();
    }

    final void checkKeyCount(int keys) throws Failure {
        if (raw && keys > 1) {
            throw new Failure("--raw takes one key, not " + keys);
        }
    }

    /** Returns the set of the one key that a bare block has. */
    static ParameterSet blockSet(NtruKey key) throws Failure {
        ParameterSet set = key.getParameterSet();
        if (set.maxMessageBytes() == 0) {
            throw new Failure("--raw needs an NTRUSVES key, but " + set.name() + " is a KEM set");
        }
        return set;
    }
}
