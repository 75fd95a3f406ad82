package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.SetWarning;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;

/** What all commands share: the terminal, and the parameter sets in force. */
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    final Options options = new Options(spec);

    private final Supplier<List<Path>> ownSets = options.option("--params")
            .label("PATH")
            .last()
            .help("Add your own parameter sets, from a file or a folder.")
            .list(Path.class);

    Subcommand(Terminal terminal, String description) {
        this.terminal = terminal;
        spec.usageMessage().description(description);
    }

    abstract void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException;

    /** Refuses a command line that picocli lets through, with a {@code ParameterException}. */
    void checkUsage() {}

    /** Where the result goes. */
    Output output() {
        return Output.standard();
    }

    /** Wipes the secrets that the command has kept. */
    void wipe() {}

    @Override
    public final Integer call() throws Failure, IOException, GeneralSecurityException {
        checkUsage();
        Arguments arguments = new Arguments(spec, terminal);
        arguments.checkFiles(output());
        NtruProvider provider = new NtruProvider();
        for (Path path : ownSets.get()) {
            provider = provider.configure(path.toString());
        }
        arguments.checkSets(provider);
        try {
            run(provider);
        } finally {
            wipe();
        }
        return 0;
    }

    /** Says so if new keys or data are about to rely on a set that is not recommended. */
    final void warnAbout(ParameterSet set) {
        SetWarning.about(set).ifPresent(terminal::report);
    }

    /** Writes lines of text to standard output. */
    final void print(String lines) throws IOException {
        Output.writeAll(ByteBuffer.wrap((lines + "\n").getBytes(UTF_8)), terminal.output());
    }
}
