package dev.ntrusves.bench;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Security;

/** Installs our provider. The sets that a paper times and the provider lacks are named x-, and kept in sets/. */
final class Providers {
    private Providers() {}

    /** Returns the set, which the installed provider now has. */
    static synchronized ParameterSet install(String set) throws IOException, GeneralSecurityException {
        NtruProvider provider = new NtruProvider();
        try (InputStream extra = Providers.class.getResourceAsStream("sets/" + set + ".conf")) {
            if (extra != null) {
                Path file = Files.write(Files.createTempFile(set, ".conf"), extra.readAllBytes());
                provider = provider.configure(file.toString());
                Files.delete(file);
                Security.removeProvider(provider.getName());
            }
        }
        Security.addProvider(provider);
        return provider.parameterSet(set);
    }
}
