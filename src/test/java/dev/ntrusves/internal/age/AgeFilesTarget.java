package dev.ntrusves.internal.age;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.fuzz.FuzzTarget;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Encrypted files: the armor, the header, our stanza and the payload. Only the stored files may be accepted. */
public final class AgeFilesTarget implements FuzzTarget {
    private static final Pattern ARMORED =
            Pattern.compile("(?:\u00ef\u00bb\u00bf)?\\s*" + Armor.BEGIN + "([\\w+/=\r\n]+)" + Armor.END + "\\s*");

    private final List<NtruPrivateKey> keys = new ArrayList<>();
    private final List<byte[]> files = new ArrayList<>();
    private final byte[] note = Files.readAllBytes(Resources.path("/stored/note.txt"));

    public AgeFilesTarget() throws IOException, GeneralSecurityException {
        for (String set :
                List.of("ees251ep6", "ees677ep1", "ntruhps2048677", "ntruhps2048677x25519", "sf-APR2011_439_FAST")) {
            keys.add(StoredKeys.privateKey(set));
        }
        for (String name : List.of("one-recipient.age", "default-sets.age", "composite.age", "sf.age")) {
            files.add(Files.readAllBytes(Resources.path("/stored/" + name)));
        }
    }

    @Override
    public List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>(files);
        for (int i = 0; i < files.size(); i++) {
            String end = i % 2 == 0 ? "\r\n" : "\n";
            String base64 = Base64.getMimeEncoder(64, end.getBytes(US_ASCII)).encodeToString(files.get(i));
            seeds.add((Armor.BEGIN + end + base64 + end + Armor.END).getBytes(US_ASCII));
        }
        return seeds;
    }

    /** The header has a MAC, the payload has tags, and the armor is strict. No seed has white space around it. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return true;
    }

    @Override
    public boolean accepts(byte[] input) throws IOException, InvalidKeyException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (InputStream plaintext = Ntru.standard().openStream(keys, new ByteArrayInputStream(input))) {
            plaintext.transferTo(out);
        } catch (AgeException | NoMatchingKeyException e) {
            assertTrue(out.size() == 0 || Arrays.equals(note, out.toByteArray()), "forged plaintext was released");
            return false;
        }
        byte[] binary = withoutArmor(input);
        assertTrue(files.stream().anyMatch(file -> Arrays.equals(file, binary)), "a changed file was accepted");
        assertArrayEquals(note, out.toByteArray());
        return true;
    }

    private static byte[] withoutArmor(byte[] input) {
        Matcher armor = ARMORED.matcher(new String(input, ISO_8859_1));
        return armor.matches() ? Base64.getMimeDecoder().decode(armor.group(1)) : input;
    }
}
