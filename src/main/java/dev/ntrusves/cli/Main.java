package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.NtruProvider;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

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
        return new CommandLine(new Main())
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
                .setOut(new PrintWriter(Channels.newWriter(terminal.output(), UTF_8), true))
                .setParameterExceptionHandler((misuse, arguments) -> {
                    terminal.report(misuse.getMessage() + "; " + advice(misuse));
                    return MISUSED;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    terminal.report(Failure.describe(failure));
                    return FAILED;
                })
                .execute(args);
    }

    private static String advice(ParameterException misuse) {
        String help = "see '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (misuse instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            return "try " + String.join(" or ", unmatched.getSuggestions()) + ", or " + help;
        }
        return help;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ntrusves " + new NtruProvider().getVersionStr()};
        }
    }
}
