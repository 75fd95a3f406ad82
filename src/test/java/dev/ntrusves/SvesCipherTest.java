package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.appearance;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.installed;
import static dev.ntrusves.support.Jca.newPair;
import static dev.ntrusves.support.Jca.pair;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.SeededRandom;
import dev.ntrusves.support.Threads;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SealedObject;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Cipher NTRUSVES under every way of calling it. */
class SvesCipherTest {
    private static final String SET = "ees401ep2";
    private static final int LIMIT = 60;
    private static final int BLOCK = 552;
    private static final byte[] MESSAGE = new SeededRandom("message").bytes(40);

    private final KeyPair pair = pair(SET);
    private final Cipher encrypter = cipher("NTRUSVES", ENCRYPT_MODE, pair.getPublic());
    private final Cipher decrypter = cipher("NTRUSVES", DECRYPT_MODE, pair.getPrivate());
    private final byte[] ciphertext = encrypter.doFinal(MESSAGE);

    SvesCipherTest() throws GeneralSecurityException {}

    @Test
    void everySetTakesFromNothingUpToItsLimit() throws Exception {
        for (ParameterSet set : PROVIDER.parameterSets()) {
            if (set.algorithm().equals("NTRUSVES")) {
                KeyPair keys = KeyEncodingTest.pairOf(set.name());
                encrypter.init(ENCRYPT_MODE, keys.getPublic());
                decrypter.init(DECRYPT_MODE, keys.getPrivate());
                byte[] longest = new byte[set.maxMessageBytes()];
                Arrays.fill(longest, (byte) -1);
                assertArrayEquals(longest, decrypter.doFinal(encrypter.doFinal(longest)), set.name());
                assertRefused(
                        IllegalBlockSizeException.class,
                        () -> encrypter.doFinal(new byte[longest.length + 1]),
                        "at most " + longest.length + " bytes",
                        "NTRUwithAES-GCM");
                assertArrayEquals(new byte[0], decrypter.doFinal(encrypter.doFinal()), set.name());
            }
        }
    }

    @Test
    void itHasTightSizesAndNoParameters() {
        assertEquals(BLOCK, encrypter.getOutputSize(1));
        assertEquals(LIMIT, decrypter.getOutputSize(BLOCK));
        assertEquals(0, encrypter.getBlockSize());
        assertNull(encrypter.getParameters());
        assertNull(encrypter.getIV());
    }

    @Test
    void onlyModesAndPaddingsThatMeanTheSchemeAreAccepted() throws Exception {
        for (String suffix : List.of("/None/NoPadding", "/ECB/SVES3Padding", "/ecb/nopadding")) {
            assertArrayEquals(
                    MESSAGE,
                    cipher("NTRUSVES" + suffix, DECRYPT_MODE, pair.getPrivate()).doFinal(ciphertext));
        }
        assertThrows(NoSuchAlgorithmException.class, () -> Cipher.getInstance("NTRUSVES/CBC/NoPadding", PROVIDER));
        assertThrows(NoSuchPaddingException.class, () -> Cipher.getInstance("NTRUSVES/ECB/OAEPPadding", PROVIDER));
    }

    @Test
    void initRefusesWhatItCannotUse() throws Exception {
        Class<InvalidKeyException> refusal = InvalidKeyException.class;
        assertRefused(refusal, () -> encrypter.init(ENCRYPT_MODE, pair.getPrivate()), "public key is needed");
        assertRefused(refusal, () -> encrypter.init(UNWRAP_MODE, pair.getPublic()), "private key is needed");
        assertRefused(refusal, () -> encrypter.init(WRAP_MODE, (Key) null), "null");
        assertRefused(
                refusal,
                () -> encrypter.init(ENCRYPT_MODE, pair("ntruhps2048509").getPublic()),
                "KEM NTRU");
        PublicKey foreign =
                KeyPairGenerator.getInstance("X25519").generateKeyPair().getPublic();
        assertRefused(refusal, () -> encrypter.init(ENCRYPT_MODE, foreign), "Not an NTRU key");
        assertThrows(
                InvalidAlgorithmParameterException.class,
                () -> encrypter.init(ENCRYPT_MODE, pair.getPublic(), new IvParameterSpec(new byte[16])));
        assertThrows(
                InvalidAlgorithmParameterException.class,
                () -> encrypter.init(ENCRYPT_MODE, pair.getPublic(), AlgorithmParameters.getInstance("AES")));
    }

    @Test
    void initForgetsAMessageInProgress() throws Exception {
        encrypter.update(MESSAGE);
        encrypter.init(ENCRYPT_MODE, pair.getPublic(), (AlgorithmParameters) null, null);
        assertArrayEquals(MESSAGE, decrypter.doFinal(encrypter.doFinal(MESSAGE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ees251ep7", "bc-APR2011_439"})
    void everyDamagedCiphertextFailsAlike(String set) throws Exception {
        KeyPair keys = KeyEncodingTest.pairOf(set);
        byte[] good = cipher("NTRUSVES", ENCRYPT_MODE, keys.getPublic()).doFinal(new byte[7]);
        decrypter.init(DECRYPT_MODE, keys.getPrivate());
        Set<String> appearances = new HashSet<>();
        byte[] output = new byte[100];
        for (int i = 0; i < 200; i++) {
            byte[] bad = flip(good, i < 16 ? 8 * good.length - 1 - i : 19 * i); // the spare bits among them
            appearances.add(appearance(
                    assertThrows(BadPaddingException.class, () -> decrypter.doFinal(bad, 0, bad.length, output))));
        }
        assertEquals(1, appearances.size(), appearances::toString);
        assertArrayEquals(new byte[100], output);
        assertArrayEquals(new byte[7], decrypter.doFinal(good));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, BLOCK - 1, BLOCK + 1, 931})
    void otherLengthsAreRefused(int length) throws Exception {
        byte[] resized = Arrays.copyOf(ciphertext, length);
        assertRefused(
                IllegalBlockSizeException.class, () -> decrypter.doFinal(resized), BLOCK + " bytes, got " + length);
        assertArrayEquals(MESSAGE, decrypter.doFinal(ciphertext));
    }

    @Test
    void aShortBufferLosesNothing() throws Exception {
        encrypter.update(MESSAGE, 0, 25);
        assertThrows(ShortBufferException.class, () -> encrypter.doFinal(MESSAGE, 25, 15, new byte[BLOCK], 1));
        assertThrows(ShortBufferException.class, () -> encrypter.doFinal(MESSAGE, 25, 15, new byte[1], 9));
        byte[] block = encrypter.doFinal(MESSAGE, 25, 15);

        decrypter.update(block, 0, 500);
        ByteBuffer rest = ByteBuffer.wrap(block, 500, BLOCK - 500);
        assertThrows(ShortBufferException.class, () -> decrypter.doFinal(rest, ByteBuffer.allocate(39)));
        ByteBuffer exact = ByteBuffer.allocate(40);
        assertEquals(40, decrypter.doFinal(rest, exact));
        assertArrayEquals(MESSAGE, exact.array());
    }

    @Test
    void buffersOfEveryKindAndOverlappingArraysWork() throws Exception {
        ByteBuffer direct = ByteBuffer.allocateDirect(BLOCK);
        assertEquals(0, encrypter.update(ByteBuffer.wrap(MESSAGE).asReadOnlyBuffer(), ByteBuffer.allocate(0)));
        encrypter.doFinal(ByteBuffer.allocate(0), direct);
        ByteBuffer plain = ByteBuffer.allocateDirect(MESSAGE.length);
        decrypter.doFinal(direct.flip(), plain);
        assertFalse(direct.hasRemaining());
        assertEquals(ByteBuffer.wrap(MESSAGE), plain.flip());

        byte[] shared = Arrays.copyOf(MESSAGE, BLOCK + 3);
        assertEquals(BLOCK, encrypter.doFinal(shared, 0, MESSAGE.length, shared, 3));
        assertEquals(MESSAGE.length, decrypter.doFinal(shared, 3, BLOCK, shared, 0));
        assertArrayEquals(MESSAGE, Arrays.copyOf(shared, MESSAGE.length));
    }

    @Test
    void aStreamCannotLoseALongMessageInSilence() throws Exception {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        try (OutputStream out = new CipherOutputStream(sink, encrypter)) {
            out.write(new byte[LIMIT]);
            assertRefused(ProviderException.class, () -> out.write(0), "at most 60 bytes");
        }
        assertEquals(0, sink.size(), "closing encrypted nothing");

        try (OutputStream out = new CipherOutputStream(sink, encrypter)) {
            out.write(MESSAGE);
        }
        assertArrayEquals(MESSAGE, readThrough(sink.toByteArray()));
        assertThrows(IOException.class, () -> readThrough(flip(sink.toByteArray(), 9)));
    }

    @Test
    void excessCiphertextIsCountedButNotKept() throws Exception {
        byte[] mebibyte = new byte[1 << 20];
        for (int i = 0; i < 4096; i++) {
            decrypter.update(mebibyte);
        }
        // Four GiB and a block: a 32-bit count would take this for one block.
        assertRefused(IllegalBlockSizeException.class, () -> decrypter.doFinal(ciphertext), "got 4294967848");
        assertArrayEquals(MESSAGE, decrypter.doFinal(ciphertext));
    }

    @Test
    void aSealedObjectFitsOrIsRefusedWithTheLimit() throws Throwable {
        installed(
                List.of(PROVIDER),
                () -> assertEquals("hi", new SealedObject("hi", encrypter).getObject(pair.getPrivate())));
        assertRefused(IllegalBlockSizeException.class, () -> new SealedObject(1, encrypter), "at most 60 bytes");
    }

    @ParameterizedTest
    @EnumSource(Multiplication.class)
    void fourThreadsShareKeysFromTheirFirstUse(Multiplication multiplication) throws Exception {
        KeyPair fresh = newPair(SET, multiplication.name());
        Threads.together(15, () -> {
            Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
            cipher.init(ENCRYPT_MODE, fresh.getPublic(), multiplication);
            byte[] block = cipher.doFinal(MESSAGE);
            cipher.init(DECRYPT_MODE, fresh.getPrivate(), multiplication);
            assertArrayEquals(MESSAGE, cipher.doFinal(block));
        });
    }

    private byte[] readThrough(byte[] block) throws IOException {
        try (InputStream in = new CipherInputStream(new ByteArrayInputStream(block), decrypter)) {
            return in.readAllBytes();
        }
    }
}
