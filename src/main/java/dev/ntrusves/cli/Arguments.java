package dev.ntrusves.cli;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.RecipientReader;
import dev.ntrusves.cli.keyfile.SetNames;
import dev.ntrusves.cli.keyfile.StrayKey;
import dev.ntrusves.cli.password.Mangling;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Checks the names of files and sets on a command line before the command runs. They are found by their type, so a
 * new option is covered too.
 *
 * <p>A name that names nothing may be a password or a key in the wrong place, so it is called by its option. Once
 * these checks have passed, any message may repeat a name.
 */
final class Arguments {
    private static final Pattern WHOLE_IDENTITY = Pattern.compile("(?i)AGE-[A-Z-]+-1[A-Z0-9]{58,}");

    private final CommandSpec command;
    private final Terminal terminal;

    Arguments(CommandSpec command, Terminal terminal) {
        this.command = command;
        this.terminal = terminal;
    }

    /** What the usage calls an argument. */
    static String label(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    /** Checks that each file can be found, and that the output spares those that are read. */
    void checkFiles(Output output) throws Failure, IOException {
        List<Value<Path>> files = values(command.args(), Path.class);
        files.removeIf(file -> file.isOf("--recipient") && RecipientReader.isLine(file.value));
        for (Value<Path> file : files) {
            find(file);
        }
        int standard = 0;
        for (Value<Path> file : files) {
            if (file.isOf("--output")) {
                continue;
            }
            Input input = new Input(file.value, terminal);
            if (input.isStandard() && ++standard > 1) {
                throw Input.usedTwice();
            }
            for (Input read : file.isOf("--params") ? setFiles(input) : List.of(input)) {
                output.spare(read, file.label, file.argument.isPositional());
            }
        }
    }

    void checkSets(NtruProvider provider) throws Failure {
        List<ArgSpec> sets = command.args().stream()
                .filter(argument -> argument.completionCandidates() instanceof SetNames)
                .toList();
        for (Value<String> name : values(sets, String.class)) {
            try {
                provider.parameterSet(name.value);
            } catch (InvalidAlgorithmParameterException e) {
                throw new Failure(name.label + " names no parameter set; " + choices(provider, name.value));
            }
        }
    }

    private static String choices(NtruProvider provider, String name) {
        List<String> longer = provider.parameterSets().stream()
                .map(ParameterSet::name)
                .filter(set -> set.regionMatches(true, 0, name + "-", 0, name.length() + 1))
                .toList();
        return longer.isEmpty() ? "'ntrusves params' lists them" : "choose " + String.join(" or ", longer);
    }

    private void find(Value<Path> file) throws Failure, IOException {
        Path path = file.value;
        if (path.toString().equals(Input.STANDARD)) {
            return;
        }
        boolean written = file.isOf("--output")
                || (file.isOf("--keystore") && command.name().equals("import"));
        try {
            path.getFileSystem().provider().checkAccess(path);
        } catch (FileSystemException e) {
            boolean isNew = written && e instanceof NoSuchFileException && hasFolder(path.toAbsolutePath());
            if (!isNew || WHOLE_IDENTITY.matcher(path.toString()).matches()) {
                Optional<StrayKey> key = StrayKey.in(path.toString());
                if (key.isPresent()) {
                    throw new Failure(
                            "the value of " + file.label + " is " + key.get().asArgument());
                }
                throw new Failure((written ? "cannot write " : "") + subject(file), e);
            }
            if (Mangling.UNDECODED.isIn(path.toString())) { // the file would get another name
                throw Mangling.UNDECODED.failure("the name given as " + file.label);
            }
        }
    }

    /** A name that begins with a folder that exists is a path, unless it stands where a secret is easily typed. */
    private static String subject(Value<Path> file) {
        boolean isPath = file.value.getNameCount() > 1 && hasFolder(file.value);
        boolean nearSecret = file.label.endsWith("password-file") || file.isOf("--seed-file");
        return isPath && !nearSecret ? file.value.toString() : "the file given as " + file.label;
    }

    private static boolean hasFolder(Path path) {
        return path.getParent() != null && Files.isDirectory(path.getParent());
    }

    private List<Input> setFiles(Input fileOrFolder) throws IOException {
        if (!Files.isDirectory(fileOrFolder.path())) {
            return List.of(fileOrFolder);
        }
        try (Stream<Path> files = Files.list(fileOrFolder.path())) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".conf"))
                    .map(file -> new Input(file, terminal))
                    .toList();
        }
    }

    /** One value of an argument. If there are several, its label tells which. */
    private record Value<T>(ArgSpec argument, String label, T value) {
        boolean isOf(String option) {
            return Arguments.label(argument).equals(option);
        }
    }

    private static <T> List<Value<T>> values(List<ArgSpec> arguments, Class<T> type) {
        List<Value<T>> values = new ArrayList<>();
        for (ArgSpec argument : arguments) {
            Object given = argument.getValue();
            List<?> all = given instanceof List<?> list
                    ? list
                    : Stream.ofNullable(given).toList();
            for (int i = 0; i < all.size(); i++) {
                if (type.isInstance(all.get(i))) {
                    String label = label(argument) + (all.size() > 1 ? " number " + (i + 1) : "");
                    values.add(new Value<>(argument, label, type.cast(all.get(i))));
                }
            }
        }
        return values;
    }
}
