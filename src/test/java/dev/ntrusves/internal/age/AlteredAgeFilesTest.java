package dev.ntrusves.internal.age;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.StoredKeys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing can be put into an encrypted file or taken out of it. Files are held as strings, a character to a byte. */
class AlteredAgeFilesTest {
    private static final Ntru NTRU = Ntru.standard();
    private static final int CHUNK = 64 * 1024;
    private static final int NONCE = 16;
    private static final int TAG = 16;

    private final NtruPrivateKey key;

    AlteredAgeFilesTest() throws GeneralSecurityException {
        key = StoredKeys.privateKey("ees251ep6");
    }

    /** A stanza for some other program. Its body of 48 bytes fills a line, so that an empty one follows. */
    private record Foreign(String getType, List<String> getArguments) implements RecipientStanza {
        @Override
        public byte[] getBody() {
            return new byte[48];
        }
    }

    @Test
    void noByteCanBeInsertedOrDeletedAnywhere() throws Exception {
        String file = seal(3, new Foreign("bare", List.of()), new Foreign("other", List.of("a", "b")));
        assertArrayEquals(noise(3), open(file));
        for (int at = 0; at <= file.length(); at++) {
            for (char inserted : " \n\r\t=-A\0\u00ff".toCharArray()) {
                refusal(file.substring(0, at) + inserted + file.substring(at));
            }
        }
        for (int at = 0; at < file.length(); at++) {
            refusal(file.substring(0, at));
            for (int end = at + 1; end <= Math.min(at + 4, file.length()); end++) {
                refusal(file.substring(0, at) + file.substring(end));
            }
        }
    }

    @Test
    void theRefusalNamesTheCause() throws Exception {
        String file = seal(3);
        assertEquals("The file's header is damaged", refusal(file.replace("ees251ep6\n", "ees251ep6 \n")));
        assertEquals("The file's header is damaged", refusal(file.replace("\n--- ", "\n ")));
        assertEquals("The file's header is damaged", refusal(file.replace("\n", "\r\n")));
        assertEquals("The file's header is cut short", refusal(file.substring(0, 100)));
        assertEquals("The file is cut short after its header", refusal(file.substring(0, headerBytes(file))));
        assertEquals("The file is damaged or cut short", refusal(file + file));
        assertEquals(
                "The file is not an age file of version 1, in binary or as ASCII text",
                refusal(file.replace("org/v1", "org/v2")));
        assertEquals("The file is empty", refusal(""));
    }

    @Test
    void aStanzasControlCharactersAreNotRepeated() throws Exception {
        assertFalse(refusal(seal(0).replace("ntrusves/v1", "\033[2J")).contains("\033"));
    }

    /** The header and the nonce are read in one piece, and the rest is read another way if that is full. */
    @ParameterizedTest
    @ValueSource(ints = {CHUNK - TAG - 1, CHUNK - TAG, CHUNK - TAG + 1, CHUNK - 1, CHUNK})
    void aHeaderNearTheLimitNeedsItsWholePayload(int header) throws Exception {
        for (int length : new int[] {0, 1, CHUNK}) {
            String file = sealWithHeader(header, length);
            assertArrayEquals(noise(length), open(file));
            for (int end = header - 1; end < Math.min(file.length(), header + NONCE + TAG + 2); end++) {
                refusal(file.substring(0, end));
            }
            refusal(file + "\n");
        }
    }

    @Test
    void aHeaderBeyondTheLimitIsCalledThat() throws Exception {
        String file = sealWithHeader(CHUNK, 0).replace("-> padding", "-> padding+");
        assertEquals("The file's header is longer than 65536 bytes", refusal(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {2 * CHUNK, 2 * CHUNK + 1})
    void noChunkCanBeCutDroppedOrRepeated(int length) throws Exception {
        String file = seal(length);
        int first = headerBytes(file) + NONCE;
        for (int start = first; start < file.length(); start += CHUNK + TAG) {
            int end = Math.min(start + CHUNK + TAG, file.length());
            for (int cut : new int[] {start, start + 1, start + TAG - 1, start + TAG, end - 1}) {
                refusal(file.substring(0, cut));
            }
            refusal(file.substring(0, start) + file.substring(end));
            refusal(file.substring(0, end) + file.substring(start));
        }
        for (int extra : new int[] {1, TAG, CHUNK + TAG}) {
            refusal(file + "\0".repeat(extra));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4093})
    void aPipeMayDeliverItInPiecesAndIsNotReadPastItsEnd(int piece) throws Exception {
        for (int length : new int[] {0, CHUNK, CHUNK + 1}) {
            String file = seal(length);
            assertArrayEquals(noise(length), open(new Pipe(file, piece)));
            assertThrows(AgeException.class, () -> open(new Pipe(file + " ", piece)));
        }
    }

    private static final class Pipe extends ByteArrayInputStream {
        private final int piece;
        private boolean ended;

        Pipe(String file, int piece) {
            super(file.getBytes(ISO_8859_1));
            this.piece = piece;
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) {
            assertFalse(ended, "read after the end");
            ended = pos == count;
            return super.read(into, offset, Math.min(length, piece));
        }

        /** Otherwise a channel would gather the pieces. */
        @Override
        public synchronized int available() {
            return 0;
        }
    }

    private String sealWithHeader(int header, int length) throws IOException, GeneralSecurityException {
        int missing = header - headerBytes(seal(0, new Foreign("padding", List.of())));
        String file = seal(length, new Foreign("padding" + "+".repeat(missing), List.of()));
        assertEquals(header, headerBytes(file));
        return file;
    }

    /** Calls Jagged itself, since the tool writes no foreign stanza and stays short of the header's limit. */
    private String seal(int length, RecipientStanza... foreign) throws IOException, GeneralSecurityException {
        List<RecipientStanzaWriter> writers = List.of(
                fileKey -> List.of(NtruStanza.wrap(key.getPublicKey(), fileKey.getEncoded())),
                fileKey -> List.of(foreign));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (WritableByteChannel payload =
                new StandardEncryptingChannelFactory().newEncryptingChannel(Channels.newChannel(file), writers)) {
            payload.write(ByteBuffer.wrap(noise(length)));
        }
        return file.toString(ISO_8859_1);
    }

    private static int headerBytes(String file) {
        int mac = file.indexOf("\n--- ");
        assertTrue(mac > 0);
        return file.indexOf('\n', mac + 1) + 1;
    }

    private String refusal(String file) {
        return assertThrows(IOException.class, () -> open(file), () -> file.length() + " bytes were accepted")
                .getMessage();
    }

    private byte[] open(String file) throws IOException, GeneralSecurityException {
        return open(new ByteArrayInputStream(file.getBytes(ISO_8859_1)));
    }

    private byte[] open(InputStream file) throws IOException, GeneralSecurityException {
        return NTRU.openStream(List.of(key), file).readAllBytes();
    }
}
