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
import java.util.function.Supplier;

/** What encrypt and decrypt share: one input, one output and some keys. */
abstract class FileCommand extends Subcommand {
    private final Supplier<Path> file = options.positional("INPUT")
            .help("The file to read (default: standard input).")
            .value(Path.class, Path.of(Input.STANDARD));

    final Output output = new Output(options);

    final Supplier<Boolean> raw = options.option("--raw")
            .help("Use one bare NTRUSVES block, as other NTRU libraries do, not an age file.")
            .flag();

    final KeyReader reader = new KeyReader(options);

    FileCommand(Terminal terminal, String description) {
        super(terminal, description);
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
        return new Input(file.get(), terminal);
    }

    final List<Input> keyInputs(List<Path> paths) throws Failure {
        checkKeyCount(paths.size());
        return paths.stream().map(path -> new Input(path, terminal)).toList();
    }

    final void checkKeyCount(int keys) throws Failure {
        if (raw.get() && keys > 1) {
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
