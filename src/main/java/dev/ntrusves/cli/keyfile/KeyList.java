package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.internal.ct.Wipe;
import java.security.GeneralSecurityException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads a list of keys: age lines and PEM blocks, with comments and blank lines between them. Any other text is
 * refused, since it may be what is left of somebody's key.
 */
final class KeyList {
    private static final Pattern BEGIN = Pattern.compile("-----BEGIN ", Pattern.CASE_INSENSITIVE);
    private static final Pattern END = Pattern.compile("-----END ", Pattern.CASE_INSENSITIVE);

    /** Takes the entries in turn. Its failures get the entry's line number. */
    interface Reader {
        /** Takes a key or a certificate, and wipes it if it is private. */
        void accept(byte[] der) throws Failure, GeneralSecurityException;
    }

    private KeyList() {}

    static void read(List<Line> lines, Reader reader) throws Failure {
        for (Iterator<Line> rest = lines.iterator(); rest.hasNext(); ) {
            Line first = rest.next();
            try {
                reader.accept(entry(first, rest));
            } catch (Failure | GeneralSecurityException e) {
                throw new Failure("line " + first.number(), e);
            }
        }
    }

    private static byte[] entry(Line first, Iterator<Line> rest) throws Failure {
        Optional<AgeLine> kind = AgeLine.startOf(first);
        if (kind.isPresent()) {
            byte[] text = first.bytes();
            try {
                return kind.get().decode(text);
            } finally {
                Wipe.wipe(text);
            }
        }
        Optional<StrayKey> stray = StrayKey.in(first);
        if (stray.isPresent()) {
            throw new Failure("it is " + stray.get().inFile());
        }
        if (!BEGIN.matcher(first).lookingAt()) {
            throw new Failure("it is neither an age1ntru1 line nor the start of a PEM block; a comment begins with #");
        }
        return block(first, rest);
    }

    private static byte[] block(Line first, Iterator<Line> rest) throws Failure {
        StringBuilder lines = new StringBuilder(first);
        for (Line last = first; !END.matcher(last).find() && rest.hasNext(); ) {
            last = rest.next();
            if (AgeLine.startOf(last).isPresent()) {
                break;
            }
            lines.append('\n').append(last);
        }
        byte[] text = lines.toString().getBytes(ISO_8859_1);
        List<Pem.Block> blocks = Pem.read(text);
        if (blocks.size() != 1 || Pem.hasOtherText(text)) {
            throw new Failure("its block must have a BEGIN and an END line, with no other text on them");
        }
        Pem.Block block = blocks.get(0);
        if (!block.isKeyOrCertificate()) {
            throw new Failure("its " + block.label() + " block is neither an NTRU key nor a certificate");
        }
        return KeyParts.der(block);
    }
}
