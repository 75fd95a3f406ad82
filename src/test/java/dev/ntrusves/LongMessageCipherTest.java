package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.appearance;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.installed;
import static dev.ntrusves.support.Jca.newPair;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.support.SeededRandom;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.SealedObject;
import javax.crypto.ShortBufferException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.GCMModeCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Cipher NTRUwithAES-GCM. */
class LongMessageCipherTest {
    private static final String NAME = "NTRUwithAES-GCM";
    private static final int HEADER = 1 + 699;
    private static final byte[] MESSAGE = new SeededRandom("message").bytes(1000);
    private static final byte[] AAD = "context".getBytes(UTF_8);

    private final KeyPair pair = pair("ntruhps2048509");
    private final Cipher encrypter = cipher(NAME, ENCRYPT_MODE, pair.getPublic());
    private final Cipher decrypter = cipher(NAME, DECRYPT_MODE, pair.getPrivate());

    LongMessageCipherTest() throws GeneralSecurityException {}

    /** Follows docs/formats.md with Bouncy Castle's HKDF and GCM. */
    @ParameterizedTest
    @CsvSource({"ntruhps2048509, 32", "ntruhrss701-2017, 32", "ees401ep2, 32", "ees251ep6, 20", "bc-APR2011_439, 32"})
    void theBytesAreAsDocumented(String set, int secretBytes) throws Exception {
        KeyPair keys = KeyEncodingTest.pairOf(set);
        encrypter.init(ENCRYPT_MODE, keys.getPublic());
        encrypter.updateAAD(AAD);
        byte[] sealed = encrypter.doFinal(MESSAGE);
        int header = 1 + PROVIDER.parameterSet(set).ciphertextBytes();
        assertEquals(1, sealed[0]);

        byte[] encapsulation = Arrays.copyOfRange(sealed, 1, header);
        byte[] secret = set.startsWith("ntru")
                ? Ntru.standard().decapsulate(keys.getPrivate(), encapsulation)
                : Ntru.standard().decrypt(keys.getPrivate(), encapsulation);
        assertEquals(secretBytes, secret.length);
        ByteBuffer info = ByteBuffer.allocate(4000);
        Stream.of(
                        "ntrusves NTRUwithAES-GCM".getBytes(UTF_8),
                        new byte[] {1},
                        set.getBytes(UTF_8),
                        raw(keys.getPublic()),
                        encapsulation)
                .forEach(part -> info.putInt(part.length).put(part));
        HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
        hkdf.init(new HKDFParameters(secret, null, Arrays.copyOf(info.array(), info.position())));
        byte[] derived = new byte[44];
        hkdf.generateBytes(derived, 0, 44);
        GCMModeCipher gcm = GCMBlockCipher.newInstance(AESEngine.newInstance());
        gcm.init(
                true,
                new AEADParameters(new KeyParameter(derived, 0, 32), 128, Arrays.copyOfRange(derived, 32, 44), AAD));
        byte[] body = new byte[MESSAGE.length + 16];
        gcm.doFinal(body, gcm.processBytes(MESSAGE, 0, MESSAGE.length, body, 0));
        assertArrayEquals(body, Arrays.copyOfRange(sealed, header, sealed.length));
    }

    @Test
    void twoMessagesOfOneCipherShareNoKeyOrAad() throws Exception {
        encrypter.updateAAD(AAD);
        byte[] first = encrypter.doFinal(MESSAGE);
        byte[] second = encrypter.doFinal(MESSAGE);
        assertFalse(Arrays.equals(first, 1, HEADER, second, 1, HEADER));
        assertFalse(Arrays.equals(first, HEADER, HEADER + 16, second, HEADER, HEADER + 16));
        decrypter.updateAAD(AAD, 0, 3);
        decrypter.updateAAD(ByteBuffer.wrap(AAD, 3, 4));
        assertArrayEquals(MESSAGE, decrypter.doFinal(first));
        assertArrayEquals(MESSAGE, decrypter.doFinal(second));
        assertArrayEquals(new byte[0], decrypter.doFinal(encrypter.doFinal()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ntruhps2048509", "ntruhrss701-2017", "ees401ep2", "ees251ep6"})
    void allDamageFailsAlikeAndReleasesNothing(String set) throws Exception {
        byte[] good = Ntru.standard().seal(pair(set).getPublic(), MESSAGE, new byte[0]);
        int header = good.length - MESSAGE.length - 16;
        List<byte[]> damaged = new ArrayList<>();
        IntStream.of(0, 1, 8, 999, 8 * header - 1, 8 * header, 8 * good.length - 1)
                .forEach(bit -> damaged.add(flip(good, bit)));
        IntStream.of(0, 1, header - 1, header, header + 15, header + 16, good.length - 1, good.length + 1)
                .forEach(length -> damaged.add(Arrays.copyOf(good, length)));
        damaged.add(Ntru.standard().seal(pair(set).getPublic(), MESSAGE, AAD));
        damaged.add(Ntru.standard().seal(newPair(set, "other").getPublic(), MESSAGE, new byte[0]));

        decrypter.init(DECRYPT_MODE, pair(set).getPrivate());
        Set<String> appearances = new HashSet<>();
        byte[] output = new byte[good.length];
        for (byte[] bad : damaged) {
            appearances.add(appearance(
                    assertThrows(AEADBadTagException.class, () -> decrypter.doFinal(bad, 0, bad.length, output))));
            assertEquals(0, decrypter.update(bad, 0, bad.length, output));
            appearances.add(appearance(assertThrows(AEADBadTagException.class, () -> decrypter.doFinal(output, 0))));
            assertArrayEquals(new byte[good.length], output);
        }
        assertEquals(1, appearances.size(), appearances::toString);
        assertArrayEquals(MESSAGE, decrypter.doFinal(good));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 15, 16, 17, 333, HEADER, 999})
    void anySplitOfTheInputGivesTheSameBytes(int step) throws Exception {
        encrypter.init(ENCRYPT_MODE, pair.getPublic(), new SeededRandom("split"));
        byte[] whole = encrypter.doFinal(MESSAGE);
        encrypter.init(ENCRYPT_MODE, pair.getPublic(), new SeededRandom("split"));
        assertArrayEquals(whole, inSteps(encrypter, MESSAGE, step));
        assertArrayEquals(MESSAGE, inSteps(decrypter, whole, step));
    }

    /** Above 1 MiB the input is cut up. Short updates and direct buffers still reach the JDK's GCM as they are. */
    @ParameterizedTest
    @ValueSource(ints = {1 << 20, (1 << 20) + 1, (1 << 20) + 15, 2 << 20, 3_000_001})
    void inputThatIsCutUpGivesTheBytesOfPlainGcm(int length) throws Exception {
        byte[] message = new SeededRandom("cut").bytes(length);
        byte[] sealed = inSteps(seededWithAad(), message, 4096);
        assertArrayEquals(sealed, seededWithAad().doFinal(message));
        assertArrayEquals(sealed, inSteps(seededWithAad(), message, length - 7));
        assertArrayEquals(message, Ntru.standard().open(pair.getPrivate(), sealed, AAD));
        for (int step : new int[] {333, 50_000, sealed.length - 5}) {
            decrypter.updateAAD(AAD);
            assertArrayEquals(message, inSteps(decrypter, sealed, step));
        }
        ByteBuffer plain = ByteBuffer.allocateDirect(length);
        decrypter.updateAAD(AAD);
        decrypter.doFinal(ByteBuffer.allocateDirect(sealed.length).put(sealed).flip(), plain);
        assertEquals(ByteBuffer.wrap(message), plain.flip());

        byte[] shared = Arrays.copyOf(message, sealed.length + 2000);
        seededWithAad().doFinal(shared, 0, length, shared, 0);
        decrypter.updateAAD(AAD);
        decrypter.doFinal(shared, 0, sealed.length, shared, 2000);
        assertArrayEquals(message, Arrays.copyOfRange(shared, 2000, 2000 + length));
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 100_000, 1_100_001})
    void aWrongTagLeavesZerosWhereThePlaintextWouldBeAndNowhereElse(int length) throws Exception {
        byte[] good = encrypter.doFinal(new SeededRandom("wrong").bytes(length));
        for (int bit : new int[] {8, 8 * HEADER, 8 * (HEADER + length) - 1, 8 * good.length - 1}) {
            byte[] bad = flip(good, bit);
            for (int first : new int[] {0, HEADER + 99}) {
                byte[] shared = bad.clone();
                decrypter.update(shared, 0, first);
                assertThrows(
                        AEADBadTagException.class, () -> decrypter.doFinal(shared, first, bad.length - first, shared));
                assertArrayEquals(new byte[length], Arrays.copyOf(shared, length));
            }
            ByteBuffer out = ByteBuffer.allocateDirect(length + 2).put(length + 1, (byte) 7);
            assertThrows(AEADBadTagException.class, () -> decrypter.doFinal(ByteBuffer.wrap(bad), out.put((byte) 7)));
            assertEquals(1, out.position());
            assertEquals(ByteBuffer.allocate(length + 2).put(0, (byte) 7).put(length + 1, (byte) 7), out.clear());
        }
        decrypter.updateAAD(AAD);
        assertThrows(AEADBadTagException.class, () -> decrypter.doFinal(good));
    }

    @Test
    void aadMustComeFirst() throws Exception {
        encrypter.update(new byte[1]);
        decrypter.update(new byte[1]);
        assertThrows(IllegalStateException.class, () -> encrypter.updateAAD(AAD));
        assertThrows(IllegalStateException.class, () -> decrypter.updateAAD(AAD));
    }

    @Test
    void aShortBufferLosesNothing() throws Exception {
        byte[] sealed = new byte[encrypter.getOutputSize(MESSAGE.length)];
        assertEquals(HEADER + MESSAGE.length + 16, sealed.length);
        encrypter.updateAAD(AAD);
        assertThrows(ShortBufferException.class, () -> encrypter.update(MESSAGE, 0, 20, new byte[HEADER + 15]));
        int written = encrypter.update(MESSAGE, 0, 20, sealed);
        assertThrows(ShortBufferException.class, () -> encrypter.doFinal(MESSAGE, 20, 980, sealed, written + 1));
        encrypter.doFinal(MESSAGE, 20, 980, sealed, written);

        decrypter.updateAAD(AAD);
        decrypter.update(sealed, 0, 800);
        assertThrows(
                ShortBufferException.class, () -> decrypter.doFinal(sealed, 800, sealed.length - 800, new byte[999]));
        assertArrayEquals(MESSAGE, decrypter.doFinal(sealed, 800, sealed.length - 800));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 5", "5, 0", "900, 0", "0, 900"})
    void inputAndOutputMayOverlap(int plainAt, int sealedAt) throws Exception {
        byte[] shared = new byte[3000];
        System.arraycopy(MESSAGE, 0, shared, plainAt, MESSAGE.length);
        int length = encrypter.doFinal(shared, plainAt, MESSAGE.length, shared, sealedAt);
        assertEquals(MESSAGE.length, decrypter.doFinal(shared, sealedAt, length, shared, plainAt));
        assertArrayEquals(MESSAGE, Arrays.copyOfRange(shared, plainAt, plainAt + MESSAGE.length));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 15, 16})
    void theLastPartMayOverlapWhileBytesAreHeldBack(int inputAt) throws Exception {
        byte[] first = encrypter.update(MESSAGE, 0, 28);
        byte[] shared = new byte[1100];
        System.arraycopy(MESSAGE, 28, shared, inputAt, 972);
        int length = encrypter.doFinal(shared, inputAt, 972, shared, 0);
        decrypter.update(first);
        assertEquals(MESSAGE.length, decrypter.doFinal(shared, 0, length, shared, 0));
        assertArrayEquals(MESSAGE, Arrays.copyOf(shared, MESSAGE.length));
    }

    @Test
    void aDirectBufferGetsNothingOfADamagedMessage() throws Exception {
        byte[] sealed = encrypter.doFinal(MESSAGE);
        ByteBuffer in = ByteBuffer.allocateDirect(sealed.length)
                .put(flip(sealed, 8 * sealed.length - 1))
                .flip();
        ByteBuffer out = ByteBuffer.allocateDirect(MESSAGE.length);
        assertThrows(AEADBadTagException.class, () -> decrypter.doFinal(in, out));
        assertEquals(ByteBuffer.allocate(MESSAGE.length), out);
    }

    @Test
    void directAndReadOnlyBuffersWork() throws Exception {
        ByteBuffer sealed = ByteBuffer.allocateDirect(HEADER + MESSAGE.length + 16);
        encrypter.update(ByteBuffer.wrap(MESSAGE, 0, 99).asReadOnlyBuffer(), sealed);
        encrypter.doFinal(ByteBuffer.wrap(MESSAGE, 99, 901).slice(), sealed);
        ByteBuffer plain = ByteBuffer.allocateDirect(MESSAGE.length);
        decrypter.update(sealed.flip().limit(801), plain);
        decrypter.doFinal(sealed.limit(sealed.capacity()).asReadOnlyBuffer(), plain);
        assertEquals(ByteBuffer.wrap(MESSAGE), plain.flip());
    }

    @Test
    void streamsAndSealedObjectsWork() throws Throwable {
        byte[] message = new SeededRandom("long").bytes(300_000);
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        try (OutputStream out = new CipherOutputStream(sink, encrypter)) {
            new ByteArrayInputStream(message).transferTo(out);
        }
        assertArrayEquals(message, readThrough(sink.toByteArray()));
        assertThrows(IOException.class, () -> readThrough(flip(sink.toByteArray(), 99_999)));

        SealedObject sealed = new SealedObject("long ".repeat(999), encrypter);
        installed(List.of(PROVIDER), () -> assertEquals("long ".repeat(999), sealed.getObject(pair.getPrivate())));
    }

    @Test
    void theOutputSizeGrowsInLeapsSoThatStreamsSeldomAllocate() {
        Set<Integer> sizes = new HashSet<>();
        decrypter.update(new byte[100_000]);
        for (int taken = 100_000; taken < 1_000_000; taken += 512) {
            int size = decrypter.getOutputSize(512);
            assertEquals(taken - HEADER - 16, decrypter.getOutputSize(0));
            assertTrue(size >= taken + 512 - HEADER - 16);
            sizes.add(size);
            decrypter.update(new byte[512]);
        }
        assertTrue(sizes.size() < 10, sizes::toString);
    }

    private Cipher seededWithAad() throws GeneralSecurityException {
        encrypter.init(ENCRYPT_MODE, pair.getPublic(), new SeededRandom("same"));
        encrypter.updateAAD(AAD);
        return encrypter;
    }

    private byte[] readThrough(byte[] sealed) throws IOException {
        try (InputStream in = new CipherInputStream(new ByteArrayInputStream(sealed), decrypter)) {
            return in.readAllBytes();
        }
    }

    private static byte[] inSteps(Cipher cipher, byte[] input, int step) throws GeneralSecurityException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int at = 0; at < input.length; at += step) {
            out.writeBytes(cipher.update(input, at, Math.min(step, input.length - at)));
        }
        out.writeBytes(cipher.doFinal());
        return out.toByteArray();
    }
}
