package dev.ntrusves.cli.keyfile;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.io.Output;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The options for writing a key: its place and form and, for a private one, its protection. */
public final class KeyWriter {
    private static final String PUBLIC_KEY = "PUBLIC KEY";

    enum Format {
        PEM,
        DER,
        RAW,
        AGE;

        boolean takesPassword() {
            return this == PEM || this == DER;
        }
    }

    /** The options that apply to private keys alone. */
    public static final class Protection {
        private final Supplier<Boolean> ask;
        private final PasswordSource source;
        private final Supplier<Boolean> none;

        public Protection(Options options) {
            ask = options.option("--protect")
                    .help("Protect the private key with a password, which is asked for.")
                    .flag();
            source = new PasswordSource(
                    options,
                    "--new-password",
                    "Protect it with the first line of this file.",
                    "Protect it with the value of this environment variable.");
            none = options.option("--unprotected")
                    .help("Write it with no password, even if it was read under one.")
                    .flag();
        }

        /** Whether a new password is asked for. */
        public boolean isWanted() {
            return ask.get() || source.isGiven();
        }

        /** Whether the command line says how the key is to be protected, or that it is not. */
        public boolean isStated() {
            return isWanted() || none.get();
        }
    }

    private final Output output;
    private final Supplier<Format> format;

    public KeyWriter(Options options) {
        output = new Output(options);
        format = options.option("--format")
                .label("FORM")
                .help("PEM (the default), DER, RAW, or AGE for one line of text.")
                .value(Format.class, Format.PEM);
    }

    public Output output() {
        return output;
    }

    public void check(Terminal terminal) throws Failure, IOException {
        output.check(terminal, format.get() == Format.DER || format.get() == Format.RAW);
    }

    public void writePublic(Terminal terminal, NtruPublicKey key)
            throws Failure, IOException, GeneralSecurityException {
        byte[] bytes = format.get() == Format.RAW ? key.getRaw() : key.getEncoded();
        write(terminal, PendingFile.Readers.ANYONE, PUBLIC_KEY, bytes);
    }

    /**
     * Writes the key, and destroys it.
     *
     * @param oldPassword the password under which it was read, which it keeps unless {@code protection} says otherwise
     */
    public void writePrivate(
            Terminal terminal, NtruPrivateKey key, Protection protection, char @Nullable [] oldPassword)
            throws Failure, IOException, GeneralSecurityException {
        byte[] bytes = format.get() == Format.RAW ? key.getRaw() : key.getEncoded();
        key.destroy();
        char[] password = null;
        try {
            password = password(terminal, protection, oldPassword);
            if (password == null) {
                write(terminal, PendingFile.Readers.OWNER, "PRIVATE KEY", bytes);
            } else {
                write(terminal, PendingFile.Readers.OWNER, "ENCRYPTED PRIVATE KEY", Pbes2.encrypt(bytes, password));
            }
        } finally {
            Wipe.wipe(bytes);
            if (password != null) {
                PasswordSource.wipe(password);
            }
        }
    }

    /** Returns the password to write the key under, if any. The caller wipes it. */
    private char @Nullable [] password(Terminal terminal, Protection protection, char @Nullable [] old)
            throws Failure, IOException {
        if (protection.isWanted()) {
            if (protection.none.get()) {
                throw new Failure("give either --unprotected or a new password, not both");
            }
            if (!format.get().takesPassword()) {
                throw new Failure(bareKey() + " cannot be protected with a password; use PEM or DER");
            }
            return protection.source.fresh(terminal, "the new key file");
        }
        if (old == null || protection.none.get()) {
            return null;
        }
        if (!format.get().takesPassword()) {
            throw new Failure(bareKey() + " cannot keep its password; use PEM or DER, or add --unprotected");
        }
        return old.clone();
    }

    private String bareKey() {
        return format.get() == Format.RAW ? "a raw key" : "an age line";
    }

    private void write(Terminal terminal, PendingFile.Readers readers, String label, byte[] bytes)
            throws Failure, IOException, GeneralSecurityException {
        byte[] content = switch (format.get()) {
            case PEM -> Pem.write(label, bytes);
            case AGE -> (label.equals(PUBLIC_KEY) ? AgeLine.RECIPIENT : AgeLine.IDENTITY).write(bytes);
            case DER, RAW -> bytes;
        };
        try {
            output.write(terminal, readers, content);
        } finally {
            Wipe.wipe(content);
        }
    }
}
