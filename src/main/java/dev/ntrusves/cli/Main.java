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
import java.security.GeneralSecurityException;
import java.util.List;
import javax.crypto.Cipher;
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
        Thread loader = new Thread(Main::loadCiphers);
        loader.setDaemon(true);
        loader.start();
        // No option takes a date or a JDBC type, and picocli would load many classes to convert them.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        int status = run(new SystemTerminal(), args);
        // From JDK 21 on, System.exit first sets up logging, so success just returns.
        if (status != 0) {
            System.exit(status);
        }
    }

    /** The JDK is slow to find its first cipher, so another core does that while picocli reads the command line. */
    private static void loadCiphers() {
        try {
            Cipher.getInstance("ChaCha20-Poly1305");
        } catch (GeneralSecurityException ignored) {
            // A command that needs the cipher will report this.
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

    private static List<Subcommand> commands(Terminal terminal) {
        return List.of(
                new KeygenCommand(terminal),
                new PubkeyCommand(terminal),
                new InspectCommand(terminal),
                new ParamsCommand(terminal),
                new ConvertCommand(terminal),
                new ImportCommand(terminal),
                new ExportCommand(terminal),
                new EncryptCommand(terminal),
                new DecryptCommand(terminal),
                new SpeedCommand(terminal));
    }

    /** Picocli is slow to read a command's options, so a line that begins with a command gets that one alone. */
    private static CommandLine modelFor(Terminal terminal, String... args) {
        for (Subcommand command : commands(terminal)) {
            String name = command.getClass().getAnnotation(Command.class).name();
            if (args.length > 0 && args[0].equals(name)) {
                return new CommandLine(new Main()).addSubcommand(command);
            }
        }
        return wholeModel(terminal);
    }

    private static CommandLine wholeModel(Terminal terminal) {
        CommandLine tool = new CommandLine(new Main());
        commands(terminal).forEach(tool::addSubcommand);
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
        completion.getCommandSpec().usageMessage().description("Prints the completion script for bash and zsh.");
        return tool.addSubcommand("completion", completion);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"ntrusves " + new NtruProvider().getVersionStr()};
        }
    }
}
