package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** What all commands share: the terminal, and the parameter sets in force. */
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    @Option(
            names = "--params",
            paramLabel = "PATH",
            order = 100,
            description = "Add your own parameter sets, from a file or a folder.")
    List<Path> ownSets = new ArrayList<>();

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException;

    @Override
    public final Integer call() throws Failure, IOException, GeneralSecurityException {
        NtruProvider provider = new NtruProvider();
        for (Path path : ownSets) {
            provider = provider.configure(Input.existing(path).toString());
        }
        run(provider);
        return 0;
    }

    /** Says so if new keys or data are about to rely on a set that is not recommended. */
    final void warnAbout(ParameterSet set) {
        if (set.status() == ParameterSet.Status.LEGACY) {
            terminal.report(
                    "warning: " + set.name() + " is a legacy set; 'ntrusves params' lists the recommended ones");
        } else if (set.status() == ParameterSet.Status.UNASSESSED) {
            terminal.report("warning: the strength of " + set.name() + " is unassessed");
        }
    }

    /** Writes lines of text to standard output. */
    final void print(String lines) throws IOException {
        Output.writeAll(ByteBuffer.wrap((lines + "\n").getBytes(UTF_8)), terminal.output());
    }
}
