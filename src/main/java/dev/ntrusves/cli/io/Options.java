package dev.ntrusves.cli.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares the arguments of one command, in the order of its help. Picocli's annotations would do the same, but the JDK
 * generates a class for each type of annotation that is read, which takes longer than encrypting a small file.
 */
public final class Options {
    private final CommandSpec command;

    public Options(CommandSpec command) {
        this.command = command;
    }

    public Declaration option(String... names) {
        return new Declaration(names);
    }

    /** The words that belong to no option. */
    public Declaration positional(String label) {
        return new Declaration().label(label);
    }

    /** A declaration ends with the argument's type. That returns its value, for use once the line has been parsed. */
    public final class Declaration {
        private final String[] names;
        private String label = "";
        private String help = "";
        private int order = -1; // picocli's default
        private boolean required;
        private @Nullable Iterable<String> completions;

        private Declaration(String... names) {
            this.names = names;
        }

        /** What the help calls the value. */
        public Declaration label(String text) {
            label = text;
            return this;
        }

        public Declaration help(String text) {
            help = text;
            return this;
        }

        /** Lists the option before those that were declared earlier. */
        public Declaration first() {
            order--;
            return this;
        }

        /** Lists the option after those that are declared later. */
        public Declaration last() {
            order++;
            return this;
        }

        /** What the shell offers for the value. */
        public Declaration completions(Iterable<String> values) {
            completions = values;
            return this;
        }

        public Supplier<Boolean> flag() {
            return value(boolean.class, false);
        }

        public <T> Supplier<T> value(Class<T> type, T byDefault) {
            return add(type, type, byDefault);
        }

        public <T> Supplier<Optional<T>> optional(Class<T> type) {
            Supplier<T> value = add(type, type, null);
            return () -> Optional.ofNullable(value.get());
        }

        public <T> Supplier<T> required(Class<T> type) {
            required = true;
            return add(type, type, null);
        }

        public <T> Supplier<List<T>> list(Class<T> type) {
            return list(type, List.of());
        }

        public <T> Supplier<List<T>> list(Class<T> type, List<T> byDefault) {
            return add(List.class, type, byDefault);
        }

        public <T> Supplier<List<T>> requiredList(Class<T> type) {
            required = true;
            return list(type);
        }

        private <T> Supplier<T> add(Class<?> type, Class<?> element, @Nullable T byDefault) {
            // Picocli's two builders have no public supertype.
            ArgSpec argument = names.length > 0
                    ? OptionSpec.builder(names)
                            .order(order)
                            .required(required)
                            .paramLabel(label)
                            .description(help)
                            .completionCandidates(completions)
                            .type(type)
                            .auxiliaryTypes(element)
                            .initialValue(byDefault)
                            .build()
                    : PositionalParamSpec.builder()
                            .index(type == List.class ? "*" : "0")
                            .arity(required ? "1" : "0..1")
                            .required(required)
                            .paramLabel(label)
                            .description(help)
                            .completionCandidates(completions)
                            .type(type)
                            .auxiliaryTypes(element)
                            .initialValue(byDefault)
                            .build();
            command.add(argument);
            return new Parsed<>(argument);
        }
    }

    private record Parsed<T>(ArgSpec argument) implements Supplier<T> {
        @Override
        public T get() {
            return argument.getValue();
        }
    }
}
