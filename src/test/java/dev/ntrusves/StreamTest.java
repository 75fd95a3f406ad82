package dev.ntrusves;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.framework.armor.ArmoredDecryptingChannelFactory;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.StreamBody;
import dev.ntrusves.support.StoredKeys;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract of sealStream and openStream. */
class StreamTest {
    private static final Ntru NTRU = Ntru.standard();
    private static final int CHUNK = 64 * 1024;

    private final NtruPrivateKey key = StoredKeys.privateKey("ntruhps2048677x25519");
    private final NtruPrivateKey other = StoredKeys.privateKey("ees677ep1");
    private final List<PublicKey> recipients = List.of(key.getPublicKey());
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    StreamTest() throws GeneralSecurityException {}

    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 3 * CHUNK + 7})
    void writesAndReadsOfAnySizeGiveThePlaintext(int length) throws Exception {
        byte[] plaintext = noise(length);
        NTRU.sealStream(recipients, file, out -> {
            for (byte value : plaintext) {
                out.write(value);
            }
        });
        assertArrayEquals(plaintext, open(file.toByteArray()).readAllBytes());
        file.reset();
        NTRU.sealStream(recipients, file, out -> out.write(plaintext));
        InputStream in = open(file.toByteArray());
        for (byte value : plaintext) {
            assertEquals(Byte.toUnsignedInt(value), in.read());
        }
        assertEquals(-1, in.read());
        assertEquals(-1, in.read(new byte[1]));
    }

    /** The 48 lengths end the last line at each place. */
    @Test
    void jaggedReadsOurArmorAndWeReadItWithAnyLineEnds() throws Exception {
        RecipientStanzaReader reader =
                stanzas -> new FileKey(NTRU.open(key, stanzas.iterator().next().getBody()));
        for (int length = CHUNK; length < CHUNK + 48; length++) {
            byte[] plaintext = noise(length);
            file.reset();
            NTRU.sealArmoredStream(recipients, file, out -> out.write(plaintext));
            ReadableByteChannel theirs = new ArmoredDecryptingChannelFactory()
                    .newDecryptingChannel(
                            Channels.newChannel(new ByteArrayInputStream(file.toByteArray())), List.of(reader));
            assertArrayEquals(plaintext, Channels.newInputStream(theirs).readAllBytes());
            String text = file.toString(US_ASCII);
            for (String saved :
                    List.of(text.strip(), text.replace("\n", "\r"), "\uFEFF\n" + text.replace("\n", "\r\n"))) {
                assertArrayEquals(plaintext, open(saved.getBytes(UTF_8)).readAllBytes());
            }
        }
    }

    @Test
    void damagedArmorIsRefusedWithItsCause() throws Exception {
        NTRU.sealArmoredStream(recipients, file, out -> out.write(1));
        String text = file.toString(US_ASCII);
        for (int length = 0; length < text.length() - 1; length++) {
            refusal(text.substring(0, length).getBytes(US_ASCII));
        }
        assertRefusal("no text before it", "Dear Bob,\n" + text);
        assertRefusal("text after the END line", text + text);
        assertRefusal("line 2 of the block is empty", text.replaceFirst("\n", "\n\n"));
        assertRefusal("line 2 of the block has more than 64", text.replaceFirst("\n", "\n "));
        assertRefusal("line 2 of the block is not Base64", text.replaceFirst("\n.", "\n*"));
        assertRefusal("no END line", text.substring(0, text.indexOf("-----END")));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, CHUNK, 2 * CHUNK + 1})
    void aBodyThatFailsLeavesNoValidFileEvenIfItClosesTheStream(int length) throws Exception {
        IOException failure = new IOException("the disk is gone");
        StreamBody body = out -> {
            try (out) {
                out.write(noise(length));
                throw failure;
            }
        };
        assertSame(failure, assertThrows(IOException.class, () -> NTRU.sealStream(recipients, file, body)));
        assertTrue(refusal(file.toByteArray()).contains("cut short"));
        file.reset();
        assertSame(failure, assertThrows(IOException.class, () -> NTRU.sealArmoredStream(recipients, file, body)));
        refusal(file.toByteArray());
    }

    @Test
    void aFailedWriteCountsEvenIfTheBodyIgnoresIt() {
        AtomicBoolean full = new AtomicBoolean();
        OutputStream disk = new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (full.getAndSet(false)) {
                    throw new IOException("no space");
                }
                out.write(bytes, offset, length);
            }
        };
        StreamBody ignoresFailure = out -> {
            full.set(true);
            new PrintStream(out, false, UTF_8).print("x".repeat(3 * CHUNK));
        };
        assertTrue(assertThrows(IOException.class, () -> NTRU.sealStream(recipients, disk, ignoresFailure))
                .getMessage()
                .contains("no space"));
        refusal(file.toByteArray());
        StreamBody writesAfterClosing = out -> {
            out.close();
            new PrintStream(out, false, UTF_8).print("lost");
        };
        assertThrows(IOException.class, () -> NTRU.sealStream(recipients, file, writesAfterClosing));
    }

    @Test
    void aBodyMayCloseItsStreamWhichLeavesTheCallersOpen() throws Exception {
        AtomicReference<OutputStream> kept = new AtomicReference<>();
        PrintStream callers = new PrintStream(new BufferedOutputStream(file), false, UTF_8);
        StreamBody body = out -> {
            kept.set(out);
            try (OutputStream zip = new GZIPOutputStream(out)) {
                zip.write(noise(100));
            }
        };
        NTRU.sealStream(recipients, callers, body);
        assertArrayEquals(noise(100), new GZIPInputStream(open(file.toByteArray())).readAllBytes());
        assertThrows(IOException.class, () -> kept.get().write(1));
        NTRU.sealArmoredStream(recipients, callers, body);
        callers.write(1);
        assertFalse(callers.checkError());
    }

    @Test
    void damageEndsTheStreamForGoodAfterTheChunksBeforeIt() throws Exception {
        NTRU.sealStream(recipients, file, out -> out.write(noise(3 * CHUNK)));
        byte[] damaged = file.toByteArray();
        damaged[damaged.length - CHUNK - 100] ^= 1;
        InputStream in = open(damaged);
        assertArrayEquals(Arrays.copyOf(noise(3 * CHUNK), CHUNK), in.readNBytes(CHUNK));
        for (int i = 0; i < 4; i++) {
            assertThrows(IOException.class, in::read);
            assertThrows(IOException.class, () -> in.skip(1));
            assertEquals(0, in.available());
        }
    }

    @Test
    void closingThePlaintextClosesTheSourceAndWipesTheBuffer() throws Exception {
        byte[] plaintext = noise(64);
        NTRU.sealStream(recipients, file, out -> out.write(plaintext));
        InputStream source = new BufferedInputStream(new ByteArrayInputStream(file.toByteArray()));
        InputStream in = NTRU.openStream(List.of(key), source);
        AtomicReference<byte[]> buffer = new AtomicReference<>();
        assertThrows(
                IllegalStateException.class,
                () -> in.transferTo(new ByteArrayOutputStream() {
                    @Override
                    public synchronized void write(byte[] bytes, int offset, int length) {
                        buffer.set(bytes);
                        throw new IllegalStateException();
                    }
                }));
        assertArrayEquals(plaintext, Arrays.copyOf(buffer.get(), plaintext.length));
        in.close();
        assertArrayEquals(new byte[CHUNK], buffer.get());
        assertThrows(IOException.class, in::read);
        assertThrows(IOException.class, source::read);
    }

    @Test
    void anyOfTheKeysOpensItAndOthersAreToldTheSets() throws Exception {
        NTRU.sealStream(List.of(other.getPublicKey(), key.getPublicKey()), file, out -> out.write(7));
        List<PrivateKey> strangers = List.of(NTRU.generateKeyPair("ees677ep1").getPrivate());
        NoMatchingKeyException refusal = assertThrows(
                NoMatchingKeyException.class,
                () -> NTRU.openStream(strangers, new ByteArrayInputStream(file.toByteArray())));
        assertEquals(List.of("ees677ep1", "ntruhps2048677x25519"), refusal.sets());
        for (PrivateKey recipient : List.of(key, other)) {
            InputStream in =
                    NTRU.openStream(List.of(strangers.get(0), recipient), new ByteArrayInputStream(file.toByteArray()));
            assertArrayEquals(new byte[] {7}, in.readAllBytes());
        }
    }

    @Test
    void badKeysAreRefusedBeforeAnythingIsWritten() throws Exception {
        PublicKey ec = KeyPairGenerator.getInstance("EC").generateKeyPair().getPublic();
        for (List<PublicKey> bad : List.of(
                List.<PublicKey>of(), List.of(key.getPublicKey(), ec), Collections.nCopies(47, recipients.get(0)))) {
            assertThrows(InvalidKeyException.class, () -> NTRU.sealArmoredStream(bad, file, out -> out.write(1)));
        }
        assertEquals(0, file.size());
        NTRU.sealStream(Collections.nCopies(46, recipients.get(0)), file, out -> out.write(1));
        assertEquals(1, open(file.toByteArray()).read());
        NtruPrivateKey destroyed = NTRU.decodePrivateKey(key.getEncoded());
        destroyed.destroy();
        assertThrows(
                InvalidKeyException.class, () -> NTRU.openStream(List.of(destroyed), InputStream.nullInputStream()));
    }

    private InputStream open(byte[] sealed) throws IOException, InvalidKeyException {
        return NTRU.openStream(List.of(key), new ByteArrayInputStream(sealed));
    }

    private String refusal(byte[] sealed) {
        return assertThrows(IOException.class, () -> open(sealed).readAllBytes())
                .getMessage();
    }

    private void assertRefusal(String cause, String text) {
        String message = refusal(text.getBytes(US_ASCII));
        assertTrue(message.contains(cause), message);
    }
}
