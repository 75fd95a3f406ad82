package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.SeededRandom;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

/** The direct API, checked against the JCA services that share its code. */
class NtruTest {
    private static final Ntru NTRU = Ntru.standard();
    private static final byte[] MESSAGE = {1, 2, 3};

    @Test
    void blocksCrossToAndFromTheCipher() throws Exception {
        KeyPair pair = NTRU.generateKeyPair("EES401EP2");
        byte[] block = NTRU.encrypt(pair.getPublic(), MESSAGE);
        assertArrayEquals(
                MESSAGE, cipher("NTRUSVES", DECRYPT_MODE, pair.getPrivate()).doFinal(block));
        assertArrayEquals(
                MESSAGE,
                NTRU.decrypt(
                        pair.getPrivate(),
                        cipher("NTRUSVES", ENCRYPT_MODE, pair.getPublic()).doFinal(MESSAGE)));
        assertFalse(Arrays.equals(block, NTRU.encrypt(pair.getPublic(), MESSAGE)));
        assertRefused(IllegalBlockSizeException.class, () -> NTRU.encrypt(pair.getPublic(), new byte[61]), "60");
        assertThrows(IllegalBlockSizeException.class, () -> NTRU.decrypt(pair.getPrivate(), MESSAGE));
        assertThrows(BadPaddingException.class, () -> NTRU.decrypt(pair.getPrivate(), flip(block, 9)));
        assertRefused(InvalidKeyException.class, () -> NTRU.encapsulate(pair.getPublic()), "NTRUSVES");
        assertRefused(InvalidKeyException.class, () -> NTRU.decapsulate(pair.getPrivate(), block), "NTRUSVES");
    }

    @Test
    void encapsulationsCrossToTheKem() throws Exception {
        KeyPair pair = pair("ntruhrss701-2017");
        Encapsulation sent = NTRU.encapsulate(pair.getPublic());
        KEM.Decapsulator receiver = KEM.getInstance("NTRU", PROVIDER).newDecapsulator(pair.getPrivate());
        assertArrayEquals(sent.secret(), receiver.decapsulate(sent.ciphertext()).getEncoded());
        assertArrayEquals(sent.secret(), NTRU.decapsulate(pair.getPrivate(), sent.ciphertext()));
        assertThrows(BadPaddingException.class, () -> NTRU.decapsulate(pair.getPrivate(), flip(sent.ciphertext(), 9)));
        assertRefused(InvalidKeyException.class, () -> NTRU.encrypt(pair.getPublic(), MESSAGE), "KEM NTRU");
        assertRefused(InvalidKeyException.class, () -> NTRU.decrypt(pair.getPrivate(), MESSAGE), "KEM NTRU");
        sent.destroy();
        assertTrue(sent.isDestroyed());
        assertThrows(IllegalStateException.class, sent::secret);
    }

    @Test
    void everySetSealsLongMessages() throws Exception {
        byte[] message = new SeededRandom("long").bytes(300);
        for (ParameterSet set : NTRU.parameterSets()) {
            KeyPair pair = KeyEncodingTest.pairOf(set.name());
            byte[] sealed = NTRU.seal(pair.getPublic(), message, MESSAGE);
            assertEquals(1 + set.ciphertextBytes() + message.length + 16, sealed.length);
            assertArrayEquals(message, NTRU.open(pair.getPrivate(), sealed, MESSAGE), set.name());
            assertThrows(AEADBadTagException.class, () -> NTRU.open(pair.getPrivate(), sealed, new byte[0]));
        }
    }

    @ParameterizedTest
    @CsvSource({"ees401ep2", "ntruhps2048509"})
    void noAssociatedDataEqualsAnEmptyArray(String set) throws Exception {
        KeyPair pair = pair(set);
        PrivateKey key = pair.getPrivate();
        assertArrayEquals(MESSAGE, NTRU.open(key, NTRU.seal(pair.getPublic(), MESSAGE), new byte[0]));
        assertArrayEquals(MESSAGE, NTRU.open(key, NTRU.seal(pair.getPublic(), MESSAGE, new byte[0])));
        byte[] bound = NTRU.seal(pair.getPublic(), MESSAGE, new byte[1]);
        assertThrows(AEADBadTagException.class, () -> NTRU.open(key, bound));
        assertThrows(AEADBadTagException.class, () -> NTRU.open(key, new byte[0]));
    }

    @Test
    void aSeedGivesOnePairInEachSet() throws Exception {
        byte[] seed = new SeededRandom("seed").bytes(32);
        PrivateKey key = NTRU.keyPairFromSeed("ees401ep2", seed).getPrivate();
        assertEquals(key, NTRU.keyPairFromSeed("EES401EP2", seed).getPrivate());
        assertNotEquals(key, NTRU.keyPairFromSeed("ees401ep2", flip(seed, 255)).getPrivate());
        assertEquals(key, NTRU.rawPrivateKey("ees401ep2", raw(key)));
        Class<InvalidAlgorithmParameterException> refusal = InvalidAlgorithmParameterException.class;
        assertRefused(refusal, () -> NTRU.keyPairFromSeed("ees401ep2", new byte[31]), "32 bytes, got 31");
        assertRefused(refusal, () -> NTRU.keyPairFromSeed("bc-EES1087EP2", seed), "not generated");
        assertRefused(refusal, () -> NTRU.rawPublicKey("nonsense", seed), "bc-EES1087EP2", "ntruhrss701");
        assertThrows(InvalidKeySpecException.class, () -> NTRU.rawPublicKey("ees401ep2", seed));
        assertThrows(InvalidKeySpecException.class, () -> NTRU.rawPrivateKey("ees401ep2", seed));
    }

    // The KEM's sizes are those of the NIST submission and the 2017 paper.
    @ParameterizedTest
    @CsvSource({
        "ntruhps2048677, NTRU, RECOMMENDED, 144, 930, 1234, 930, 0, true",
        "ntruhrss701-2017, NTRU, LEGACY, 134, 1140, 1422, 1281, 0, true",
        "ees677ep1, NTRUSVES, RECOMMENDED, 150, 936, 1072, 931, 101, true",
        "ees251ep6, NTRUSVES, LEGACY, 34, 251, 299, 251, 20, true",
        "bc-APR2011_743, NTRUSVES, LEGACY, -1, 1022, 1170, 1022, 105, false"
    })
    void setsDescribeThemselves(ArgumentsAccessor row) throws Exception {
        ParameterSet set = NTRU.parameterSet(row.getString(0).toUpperCase(Locale.ROOT));
        Stream<?> described = Stream.of(
                set.name(),
                set.algorithm(),
                set.status(),
                set.strength().orElse(-1),
                set.publicKeyBytes(),
                set.privateKeyBytes(),
                set.ciphertextBytes(),
                set.maxMessageBytes(),
                set.canGenerate());
        assertEquals(row.toList(), described.map(String::valueOf).toList());
    }
}
