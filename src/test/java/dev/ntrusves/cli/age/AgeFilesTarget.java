package dev.ntrusves.cli.age;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.fuzz.FuzzTarget;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Encrypted files: the header, our stanza and the payload. Only the stored files themselves may be accepted. */
public final class AgeFilesTarget implements FuzzTarget {
    private final List<NtruPrivateKey> keys = new ArrayList<>();
    private final List<byte[]> files = new ArrayList<>();
    private final byte[] note = Files.readAllBytes(Resources.path("/stored/note.txt"));

    public AgeFilesTarget() throws IOException, GeneralSecurityException {
        for (String set : List.of("ees251ep6", "ees677ep1", "ntruhps2048677", "ntruhps2048677x25519")) {
            keys.add(StoredKeys.privateKey(set));
        }
        for (String name : List.of("one-recipient.age", "default-sets.age", "composite.age")) {
            files.add(Files.readAllBytes(Resources.path("/stored/" + name)));
        }
    }

    @Override
    public List<byte[]> seeds() {
        return files;
    }

    @Override
    public boolean accepts(byte[] input) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            AgeFile.decrypt(
                    stanzas -> NtruStanza.open(Ntru.standard(), keys, stanzas),
                    Channels.newChannel(new ByteArrayInputStream(input)),
                    Channels.newChannel(out));
        } catch (AgeException e) {
            assertTrue(out.size() == 0 || Arrays.equals(note, out.toByteArray()), "forged plaintext was released");
            return false;
        }
        assertTrue(files.stream().anyMatch(file -> Arrays.equals(file, input)), "a changed file was accepted");
        assertArrayEquals(note, out.toByteArray());
        return true;
    }
}
