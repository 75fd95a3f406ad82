package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.SystemTerminal;
import dev.ntrusves.cli.io.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Function;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ScopeType;

/** The entry point: the table of commands, and the one place where an exception becomes a line and a status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int MISUSED = 2;

    private record Entry(String name, Function<Terminal, Subcommand> constructor) {}

    private static final List<Entry> COMMANDS = List.of(
            new Entry("keygen", KeygenCommand::new),
            new Entry("pubkey", PubkeyCommand::new),
            new Entry("inspect", InspectCommand::new),
            new Entry("params", ParamsCommand::new),
            new Entry("convert", ConvertCommand::new),
            new Entry("import", ImportCommand::new),
            new Entry("export", ExportCommand::new),
            new Entry("encrypt", EncryptCommand::new),
            new Entry("decrypt", DecryptCommand::new),
            new Entry("speed", SpeedCommand::new));

    private Main() {}

    public static void main(String[] args) {
        // No option takes a date or a JDBC type, and picocli would load many classes to convert them.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        int status = run(new SystemTerminal(), args);
        // From JDK 21 on, System.exit first sets up logging, so success just returns.
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Runs one command line and returns its exit status. */
    static int run(Terminal terminal, String... args) {
        // A PrintWriter hides a failed write, so what picocli prints is collected first.
        StringWriter text = new StringWriter();
        int status = modelFor(terminal, args)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(text))
                .setParameterExceptionHandler((misuse, arguments) -> {
                    terminal.report(Misuse.describe(misuse, List.of(arguments), wholeModel(terminal)));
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

    /** Picocli is slow to take in a command's options, so a line that begins with a command gets that one alone. */
    private static CommandLine modelFor(Terminal terminal, String... args) {
        for (Entry command : COMMANDS) {
            if (args.length > 0 && args[0].equals(command.name)) {
                return model(terminal, List.of(command));
            }
        }
        return wholeModel(terminal);
    }

    private static CommandLine wholeModel(Terminal terminal) {
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
        completion.getCommandSpec().usageMessage().description("Prints the completion script for bash and zsh.");
        return model(terminal, COMMANDS).addSubcommand("completion", completion);
    }

    private static CommandLine model(Terminal terminal, List<Entry> commands) {
        CommandSpec tool = CommandSpec.create()
                .name("ntrusves")
                .scopeType(ScopeType.INHERIT)
                .versionProvider(new Version());
        tool.usageMessage()
                .description("Makes and converts NTRU keys, and encrypts files to them.")
                .sortOptions(false)
                .sortSynopsis(false);
        CommandLine model = new CommandLine(withHelp(tool));
        for (Entry command : commands) {
            model.addSubcommand(command.name, withHelp(command.constructor.apply(terminal).spec));
        }
        return model;
    }

    /** Picocli's {@code mixinStandardHelpOptions} would read annotations, which {@link Options} is there to avoid. */
    private static CommandSpec withHelp(CommandSpec command) {
        return command.addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help message and exit.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Print version information and exit.")
                        .build());
    }

    private static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ntrusves " + new NtruProvider().getVersionStr()};
        }
    }
}
