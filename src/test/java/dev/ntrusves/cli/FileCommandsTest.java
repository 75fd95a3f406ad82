package dev.ntrusves.cli;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.it.Authority;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileCommandsTest extends ToolFixture {
    private static final int CHUNK = 64 * 1024;
    private static final int TAG = 16;

    private KeyPair pair;

    @BeforeEach
    void saveKey() throws Exception {
        pair = savePair("a", "ees677ep1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK})
    void filesRoundTripAroundTheChunkSize(int length) throws IOException {
        write("plain", noise(length));
        ok("encrypt -r @a.pub @plain -o @sealed");
        ok("decrypt -i @a.key @sealed -o @opened");
        assertArrayEquals(noise(length), read("opened"));
        assertEquals("rw-------", permissions("opened"));
    }

    @Test
    void theHeaderIsAgeWithOurStanza() throws Exception {
        String file = new String(ok("encrypt -r @a.pub"), ISO_8859_1);
        Matcher header = Pattern.compile(
                        "age-encryption.org/v1\n-> ntrusves/v1 ees677ep1\n((?:.{64}\n)*.{0,63}\n)--- .{43}\n")
                .matcher(file);
        assertTrue(header.lookingAt());
        Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM", new NtruProvider());
        cipher.init(Cipher.DECRYPT_MODE, pair.getPrivate());
        assertEquals(16, cipher.doFinal(Base64.getMimeDecoder().decode(header.group(1))).length);
    }

    @Test
    void aRecipientOfEverySetCanOpenTheFile() throws Exception {
        for (String set : KeyCommandsTest.sets().toList()) {
            KeyPair other = NTRU.generateKeyPair(set);
            var sealed = new ByteArrayOutputStream();
            NTRU.sealStream(List.of(pair.getPublic(), other.getPublic()), sealed, out -> out.write(noise(9)));
            InputStream opened =
                    NTRU.openStream(List.of(other.getPrivate()), new ByteArrayInputStream(sealed.toByteArray()));
            assertArrayEquals(noise(9), opened.readAllBytes(), set);
        }
    }

    @Test
    void armorIsTextThatDecryptAndInspectRecognise() throws Exception {
        savePair("kem", "ntruhrss701");
        savePair("sves", "ees677ep1");
        write("long", noise(2_000_000));
        String armor = text("encrypt -a -r @kem.pub -r @sves.pub @long");
        assertTrue(armor.startsWith("-----BEGIN AGE ENCRYPTED FILE-----\n"));
        write("armored", "\r\n" + armor.replace("\n", "\r\n"));
        assertArrayEquals(noise(2_000_000), ok("decrypt -i @sves.key @armored"));
        ok("encrypt -r @kem.pub -r @sves.pub @long -o @binary");
        for (String name : List.of("armored", "binary")) {
            pipeIn(read(name));
            assertEquals("""
                    File:            encrypted, in the age v1 format
                    Recipient:       ntruhrss701
                    Recipient:       ees677ep1
                    """, text("inspect"));
        }
        write("cut", armor.substring(0, 200));
        fails("inspect @cut", "cut short");
        fails("encrypt -a --raw -r @sves.pub @long", "either --raw or --armor");
    }

    @Test
    void onlyTheRecipientsCanOpenIt() throws Exception {
        write(
                "b.crt",
                new Authority()
                        .certify(savePair("b", "ntruhps2048677").getPublic())
                        .getEncoded());
        savePair("stranger", "ees677ep1");
        pipeIn(noise(100));
        ok("encrypt -r @a.pub -r @b.crt -o @sealed");
        assertArrayEquals(noise(100), ok("decrypt @sealed -i @a.key"));
        assertArrayEquals(noise(100), ok("decrypt @sealed -i @stranger.key -i @b.key"));
        fails("decrypt @sealed -i @stranger.key -o @opened", "other keys");
        fails("decrypt @sealed -i @a.pub -o @opened", "private key is needed");
        fails("decrypt @b.crt -i @a.key -o @opened", "not an age file");
    }

    @Test
    void damageLeavesNoOutputAndKeepsTheOldOne() throws IOException {
        pipeIn(noise(2 * CHUNK));
        byte[] sealed = ok("encrypt -r @a.pub");
        int payload = sealed.length - 2 * (CHUNK + TAG);
        write("opened", "precious");
        for (int at : new int[] {
            0,
            10,
            23,
            30,
            500,
            payload - 62,
            payload - 17,
            payload - 1,
            payload,
            payload + 1,
            payload + CHUNK + TAG,
            sealed.length - 1
        }) {
            pipeIn(Arrays.copyOf(sealed, at));
            fails("decrypt -i @a.key -f -o @opened", "cannot decrypt standard input");
            byte[] changed = sealed.clone();
            changed[at] ^= 1;
            pipeIn(changed);
            fails("decrypt -i @a.key -f -o @opened", "cannot decrypt standard input");
        }
        pipeIn(Arrays.copyOf(sealed, sealed.length + 1));
        fails("decrypt -i @a.key -o @new", "damaged");
    }

    @Test
    void aFailedReadDoesNotSealAShortenedFile() throws IOException {
        terminal.in = Channels.newChannel(new ByteArrayInputStream(noise(3 * CHUNK)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                if (pos >= 2 * CHUNK) {
                    throw new UncheckedIOException("the disk has gone", new IOException());
                }
                return super.read(into, offset, length);
            }
        });
        fails("encrypt -r @a.pub", "the disk has gone");
        assertTrue(terminal.out.size() > CHUNK);
        pipeIn(terminal.out.toByteArray());
        fails("decrypt -i @a.key -o @opened", "cut short");
    }

    @ParameterizedTest
    @CsvSource({"ees677ep1, 48", "ntruhps2048677, 48", "ntruhrss1373, 19"})
    void theHeaderHoldsSoManyRecipients(String set, int most) throws Exception {
        savePair("a", set);
        pipeIn(noise(CHUNK));
        pipeIn(ok("encrypt" + " -r @a.pub".repeat(most)));
        assertArrayEquals(noise(CHUNK), ok("decrypt -i @a.key"));
        fails("encrypt @a.pub -o @sealed" + " -r @a.pub".repeat(most + 1), "too many");
    }

    @Test
    void aBareBlockIsTheCiphers() throws Exception {
        pipeIn(noise(101));
        assertArrayEquals(noise(101), NTRU.decrypt(pair.getPrivate(), ok("encrypt --raw -r @a.pub")));
        byte[] block = NTRU.encrypt(pair.getPublic(), noise(7));
        pipeIn(block);
        assertArrayEquals(noise(7), ok("decrypt --raw -i @a.key"));
        block[0] ^= 1;
        pipeIn(block);
        fails("decrypt --raw -i @a.key -o @opened", "cannot decrypt");
        pipeIn(noise(102));
        fails("encrypt --raw -r @a.pub", "101 bytes");
        fails("encrypt --raw -r @a.pub -r @a.pub", "one key");
        savePair("b", "ntruhps2048677");
        fails("encrypt --raw -r @b.pub", "KEM set");
    }

    /** The prefixes are those of nothing, of a DER sequence that fills the file, and of PEM. */
    @ParameterizedTest
    @ValueSource(strings = {"", "0\u001e", "0\u001e\u0002\u0001\0\u0004\u0019", "-----BEGIN "})
    void any32BytesAreARawCompositeKeyButNoRecipient(String prefix) throws IOException {
        write("seed", (prefix + "x".repeat(32 - prefix.length())).getBytes(UTF_8));
        write("note", "text");
        String set = " --set ntruhps2048677x25519";
        fails("encrypt -r @seed @note" + set, "no public key");
        ok("pubkey @seed --format raw -o @raw" + set);
        ok("encrypt -r @raw @note -o @sealed" + set);
        assertEquals("text", text("decrypt -i @seed @sealed" + set));
    }

    @Test
    void standardInputIsReadOnceUnderAnyName() throws IOException {
        for (String line : List.of(
                "encrypt -r -",
                "encrypt -r /dev/stdin",
                "encrypt -r /dev/fd/0 -o @sealed",
                "convert --new-password-file -")) {
            pipeIn(read("a.key"));
            fails(line, "standard input can hold only one");
            assertEquals(0, terminal.out.size());
        }
    }

    @Test
    void standardOutputIsWrittenToUnderAnyName() {
        String expected = text("pubkey @a.key");
        assertEquals(expected, text("pubkey @a.key -o /dev/stdout"));
        assertEquals(expected, text("pubkey @a.key -o /dev/fd/1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --raw"})
    void aScreenGetsPlaintextOnlyIfItIsText(String form) throws IOException {
        for (String binary : List.of("\0", "\u001b[2J", "\u00c2\u009b", "\u00ff", "\u00c3")) {
            seal(binary.getBytes(ISO_8859_1), form);
            fails("decrypt -i @a.key @sealed" + form, "binary");
            assertEquals(0, terminal.out.size());
        }
        // In an age file, the end of the first chunk falls within a character.
        String lines = "密".repeat(form.isEmpty() ? CHUNK / 2 : 9) + "\tend\r\n";
        seal(lines.getBytes(UTF_8), form);
        assertEquals(lines, text("decrypt -i @a.key @sealed" + form));
    }

    private void seal(byte[] plain, String form) {
        terminal.screen = true;
        pipeIn(plain);
        ok("encrypt -r @a.pub -f -o @sealed" + form);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "encrypt -r @a.pub",
                "encrypt -r @a.pub --raw",
                "keygen --seed-file -",
                "convert @a.key --new-password-file -"
            })
    void nothingIsPublishedFromAPipeThatASignalEnded(String line) throws IOException {
        write("old", "precious");
        terminal.signalled = true;
        pipeIn("x".repeat(32).getBytes(UTF_8));
        fails(line + " -f -o @old", "signalled");
    }

    @Test
    void aRegularFileDoesNotWaitForSignals() throws IOException {
        terminal.signalled = true;
        ok("encrypt -r @a.pub @a.pub -o @sealed");
        terminal.inputPath = file("sealed");
        pipeIn(read("sealed"));
        assertArrayEquals(read("a.pub"), ok("decrypt -i @a.key"));
    }

    @Test
    void aScreenGetsAProgressBarButNoCiphertext() throws IOException {
        write("plain", new byte[2_000_000]);
        ok("encrypt -r @a.pub @plain -o @sealed");
        assertEquals("", terminal.errors.toString());
        terminal.screen = true;
        ok("decrypt -i @a.key @sealed -o @opened");
        assertTrue(terminal.errors.toString().contains("#] 100%       2.0 MB"), terminal.errors::toString);
        fails("encrypt -r @a.pub @plain", "binary");
    }
}
