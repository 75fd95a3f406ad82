package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.fuzz.FuzzTarget;
import dev.ntrusves.fuzz.Places;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.support.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of {@code encrypt -R}, in which nobody may be skipped. */
public final class RecipientsFilesTarget implements FuzzTarget {
    private static final Pattern ENTRY = Pattern.compile("age1ntru1|-----BEGIN ", Pattern.CASE_INSENSITIVE);

    @Override
    public List<byte[]> seeds() throws IOException {
        String line = Files.readString(Resources.path("/stored/recipient.txt"));
        String key = Files.readString(Resources.path("/stored/public.pem"));
        String certificate = Files.readString(Resources.path("/stored/certificate.pem"));
        return Stream.of(line, key, certificate, "# a\r\n" + line + "\n#" + line + key + " # b\n" + certificate)
                .map(file -> file.getBytes(UTF_8))
                .toList();
    }

    /** As in {@link KeyFilesTarget}. Comments are free. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return Places.inBech32(seed, at) || Places.inPemKey(seed, at);
    }

    @Override
    public boolean accepts(byte[] input) {
        List<NtruPublicKey> keys;
        try {
            keys = RecipientReader.read(Ntru.standard(), input);
        } catch (Failure e) {
            return false;
        }
        String text = new String(input, ISO_8859_1).replaceAll("#[^\r\n]*", "");
        assertEquals(ENTRY.matcher(text).results().count(), keys.size());
        return true;
    }
}
