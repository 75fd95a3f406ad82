package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.SystemTerminal;
import dev.ntrusves.cli.io.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point: the table of commands, and the one place where an exception becomes a line and a status. */
@Command(
        name = "ntrusves",
        description = "Makes and converts NTRU keys, and encrypts files to them.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(new SystemTerminal(), args));
    }

    /** Runs one command line and returns its exit status. */
    static int run(Terminal terminal, String... args) {
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
        completion.getCommandSpec().usageMessage().description("Prints the completion script for bash and zsh.");
        // A PrintWriter hides a failed write, so what picocli prints is collected first.
        StringWriter text = new StringWriter();
        int status = new CommandLine(new Main())
                .addSubcommand(new KeygenCommand(terminal))
                .addSubcommand(new PubkeyCommand(terminal))
                .addSubcommand(new InspectCommand(terminal))
                .addSubcommand(new ParamsCommand(terminal))
                .addSubcommand(new ConvertCommand(terminal))
                .addSubcommand(new ImportCommand(terminal))
                .addSubcommand(new ExportCommand(terminal))
                .addSubcommand(new EncryptCommand(terminal))
                .addSubcommand(new DecryptCommand(terminal))
                .addSubcommand(new SpeedCommand(terminal))
                .addSubcommand("completion", completion)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(text))
                .setParameterExceptionHandler((misuse, arguments) -> {
                    terminal.report(Misuse.describe(misuse, List.of(arguments)));
                    return MISUSED;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    terminal.report(Failure.describe(failure));
                    return FAILED;
                })
                .execute(args);
        try {
            Output.writeAll(UTF_8.encode(text.toString()), terminal.output());
            return status;
        } catch (IOException e) {
            terminal.report(Failure.describe(e));
            return FAILED;
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ntrusves " + new NtruProvider().getVersionStr()};
        }
    }
}
