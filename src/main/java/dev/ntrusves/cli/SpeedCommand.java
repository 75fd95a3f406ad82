package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.SetNames;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

final class SpeedCommand extends Subcommand {
    private final Supplier<List<String>> names = options.positional("SET")
            .completions(new SetNames())
            .help("The sets to time (default: ${DEFAULT-VALUE}).")
            .list(String.class, List.of(SetNames.DEFAULT_SVES, SetNames.DEFAULT_KEM));

    private final Supplier<Double> seconds = options.option("--seconds")
            .label("N")
            .help("Time each operation for this long, after as long a warm-up (default: 1).")
            .value(double.class, 1.0);

    private interface Operation {
        void run() throws GeneralSecurityException;
    }

    SpeedCommand(Terminal terminal) {
        super(terminal, "Times key generation, encryption and decryption on one thread.");
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        if (!(seconds.get() > 0 && seconds.get() <= 3600)) {
            throw new Failure("--seconds must be above 0 and at most 3600");
        }
        Ntru ntru = provider.ntru();
        List<ParameterSet> sets = ParamsCommand.named(provider, names.get());
        List<KeyPair> pairs = new ArrayList<>();
        for (ParameterSet set : sets) {
            pairs.add(ntru.generateKeyPair(set.name()));
        }
        String row = ParamsCommand.nameColumn(sets) + "  %-11s  %12s  %10s  %s";
        print("Java " + Runtime.version());
        print(String.format(row, "set", "operation", "microseconds", "per second", "Vector API"));
        for (KeyPair pair : pairs) {
            ParameterSet set = ((NtruKey) pair.getPublic()).getParameterSet();
            time(row, set, "keygen", () -> ntru.generateKeyPair(set.name()));
            if (set.maxMessageBytes() > 0) {
                byte[] message = new byte[set.maxMessageBytes()];
                byte[] ciphertext = ntru.encrypt(pair.getPublic(), message);
                time(row, set, "encrypt", () -> ntru.encrypt(pair.getPublic(), message));
                time(row, set, "decrypt", () -> ntru.decrypt(pair.getPrivate(), ciphertext));
            } else {
                byte[] ciphertext = ntru.encapsulate(pair.getPublic()).ciphertext();
                time(row, set, "encapsulate", () -> ntru.encapsulate(pair.getPublic()));
                time(row, set, "decapsulate", () -> ntru.decapsulate(pair.getPrivate(), ciphertext));
            }
        }
    }

    private void time(String row, ParameterSet set, String name, Operation operation)
            throws IOException, GeneralSecurityException {
        meanNanos(operation);
        boolean vector;
        double nanos;
        do { // once more if the kernels were switched meanwhile
            vector = Ntru.usesVectorApi();
            nanos = meanNanos(operation);
        } while (vector != Ntru.usesVectorApi());
        print(String.format(
                row,
                set.name(),
                name,
                String.format(Locale.ROOT, "%.1f", nanos / 1e3),
                Math.round(1e9 / nanos),
                vector ? "on" : "off"));
    }

    private double meanNanos(Operation operation) throws GeneralSecurityException {
        double limit = seconds.get() * 1e9;
        long start = System.nanoTime();
        long count = 0;
        long elapsed;
        do {
            operation.run();
            count++;
            elapsed = System.nanoTime() - start;
        } while (elapsed < limit);
        return (double) elapsed / count;
    }
}
