package dev.ntrusves.cli;

import static java.util.stream.Collectors.joining;

import java.io.Serial;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Words what is wrong with a command line. Picocli's own messages quote the arguments, and one that is out of place
 * may be a password or a key, so these are made of the tool's own words alone.
 */
final class Misuse {
    private Misuse() {}

    /** Neither of two options is given, and either would do. */
    static final class MissingChoice extends MissingParameterException {
        @Serial
        private static final long serialVersionUID = 1L;

        MissingChoice(CommandSpec command, String first, String second) {
            super(command.commandLine(), List.of(command.findOption(first), command.findOption(second)), "Missing");
        }
    }

    /** {@code tool} has every command, which the model that was parsed need not have. */
    static String describe(ParameterException misuse, List<String> arguments, CommandLine tool) {
        CommandSpec command = misuse.getCommandLine().getCommandSpec();
        String help = "see '" + command.qualifiedName() + " --help'";
        if (misuse instanceof UnmatchedArgumentException unmatched) {
            List<String> suggestions = unmatched.getSuggestions();
            return unexpected(tool, unmatched.getUnmatched().get(0), arguments) + "; "
                    + (suggestions.isEmpty() ? "" : "try " + String.join(" or ", suggestions) + ", or ") + help;
        }
        return cause(misuse, command) + "; " + help;
    }

    private static String unexpected(CommandLine tool, String argument, List<String> arguments) {
        String name = argument.split("=", 2)[0];
        if (name.startsWith("--") && beginsAnOption(tool, name)) {
            return "unexpected option " + name;
        }
        String kind = argument.startsWith("-") ? "an unknown option" : "not expected";
        // Of a cluster such as -fx, picocli reports only the part that it does not know.
        int index = arguments.lastIndexOf(argument);
        return (index < 0 ? "an argument" : "argument " + (index + 1)) + " is " + kind;
    }

    private static boolean beginsAnOption(CommandLine tool, String name) {
        return tool.getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().optionsMap().keySet().stream())
                .anyMatch(option -> option.startsWith(name));
    }

    private static String cause(ParameterException misuse, CommandSpec command) {
        if (misuse instanceof MissingParameterException missing) {
            return missing.getMissing().stream()
                    .map(argument -> Arguments.label(argument) + " " + argument.paramLabel())
                    .collect(joining(missing instanceof MissingChoice ? " or " : " and ", "expected ", ""));
        }
        if (misuse instanceof OverwrittenOptionException repeated) {
            return Arguments.label(repeated.getOverwritten()) + " is given more than once";
        }
        ArgSpec argument = misuse.getArgSpec();
        if (argument != null) {
            return Arguments.label(argument) + " takes " + values(argument);
        }
        return command.subcommands().isEmpty() ? "the arguments are not understood" : "a command is needed";
    }

    private static String values(ArgSpec argument) {
        Class<?> type = argument.auxiliaryTypes()[0];
        if (type.isEnum()) {
            return "one of " + String.join(", ", argument.completionCandidates());
        }
        if (type == Path.class) {
            return "a file name that is valid text in this locale";
        }
        return argument.typeInfo().isBoolean() ? "no value" : "a number";
    }
}
