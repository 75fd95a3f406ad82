package dev.ntrusves;

import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.deserialize;
import static dev.ntrusves.support.Jca.generatedSets;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Pins the formats that are this project's own. The expected values are our own output, from when each format was laid
 * down. Users have stored such bytes, so if one of these tests fails the code is wrong, not the pin.
 */
class StoredFormatsTest {
    private static final List<VectorRecord> PINS = VectorFile.resource("/known-answers/own-formats.txt");
    private static final byte[] SEED =
            HexFormat.of().parseHex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");

    @Test
    void aSeedGivesTheSameEncodedKeysInEverySet() throws Exception {
        VectorRecord digests = PINS.get(0);
        assertEquals(Set.copyOf(generatedSets()), digests.fields().keySet());
        for (String set : generatedSets()) {
            assertEquals(digests.text(set), digest(Ntru.standard().keyPairFromSeed(set, SEED)), set);
        }
    }

    @Test
    void namedKeysKeepTheirEncoding(@TempDir Path folder) throws Exception {
        VectorRecord digests = PINS.get(1);
        assertEquals(digests.text("bc-APR2011_439"), digest(KeyEncodingTest.pairOf("bc-APR2011_439")));
        Ntru own = Ntru.withSets(Files.writeString(folder.resolve("mine.conf"), OwnSetsTest.TERNARY));
        KeyPair pair = own.keyPairFromSeed("x-mine", SEED);
        assertEquals(digests.text("x-Mine"), digest(pair));
        assertEquals(pair.getPrivate(), deserialize(digests.bytes("serialized"), PrivateKey.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ntruhps2048677", "ntruhrss701-2017", "ees677ep1", "ees251ep6"})
    void storedMessagesStillOpen(String set) throws Exception {
        Cipher cipher = cipher(
                "NTRUwithAES-GCM",
                DECRYPT_MODE,
                Ntru.standard().keyPairFromSeed(set, SEED).getPrivate());
        cipher.updateAAD("associated data".getBytes(UTF_8));
        assertEquals("A stored message", new String(cipher.doFinal(PINS.get(2).bytes(set)), UTF_8));
    }

    private static String digest(KeyPair pair) throws GeneralSecurityException {
        MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
        sha256.update(pair.getPublic().getEncoded());
        return HexFormat.of().formatHex(sha256.digest(pair.getPrivate().getEncoded()));
    }
}
