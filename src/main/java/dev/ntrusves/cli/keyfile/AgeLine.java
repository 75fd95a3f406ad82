package dev.ntrusves.cli.keyfile;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.internal.ct.Wipe;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A key as one line of text, in the form that makes age start our plugin. */
public enum AgeLine {
    /** An X.509 public key. */
    RECIPIENT("age1ntru", DerKind.PUBLIC_KEY),
    /** A PKCS#8 private key. */
    IDENTITY("AGE-PLUGIN-NTRU-", DerKind.PRIVATE_KEY);

    private final String prefix;
    private final DerKind content;

    AgeLine(String prefix, DerKind content) {
        this.prefix = prefix;
        this.content = content;
    }

    /** Returns the kind of line that the text begins like, in any letter case. */
    static Optional<AgeLine> startOf(CharSequence text) {
        return Stream.of(values()).filter(kind -> kind.begins(text)).findFirst();
    }

    public boolean begins(CharSequence text) {
        String head = prefix + "1";
        return text.length() >= head.length()
                && head.equalsIgnoreCase(text.subSequence(0, head.length()).toString());
    }

    /** Returns the line, with its line feed. */
    public byte[] write(byte[] der) {
        byte[] text = Bech32.encode(prefix, der);
        byte[] line = Arrays.copyOf(text, text.length + 1);
        line[text.length] = '\n';
        Wipe.wipe(text);
        return line;
    }

    /** Returns the DER of a line that has no line end. */
    public byte[] decode(byte[] line) throws Failure {
        String name = "the " + name().toLowerCase(Locale.ROOT);
        byte[] der;
        try {
            der = Bech32.decode(prefix, line);
        } catch (Failure e) {
            throw new Failure(name + " is damaged", e);
        }
        if (DerKind.of(der) != content) {
            Wipe.wipe(der);
            throw new Failure(name + " holds no " + (this == RECIPIENT ? "public" : "private") + " key");
        }
        return der;
    }
}
