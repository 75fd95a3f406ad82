package dev.ntrusves.internal.sves;

import static dev.ntrusves.spec.Multiplication.CONSTANT_TIME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.SeededRandom;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.NtruEncrypt;
import net.sf.ntru.exception.NtruException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sf- sets against the running net.sf.ntru 1.2. */
class NetSfNtruTest {
    private static final Ntru NTRU = Ntru.standard();

    private NtruEncrypt library;
    private EncryptionKeyPair theirs;
    private NtruPrivateKey key;

    static Stream<String> sets() {
        return Sets.all().filter(set -> set.startsWith("sf-"));
    }

    private void use(String set) throws ReflectiveOperationException {
        library = new NtruEncrypt((EncryptionParameters)
                EncryptionParameters.class.getField(set.substring(3)).get(null));
        key = (NtruPrivateKey) EverySet.pair(set).getPrivate();
        theirs = new EncryptionKeyPair(Sets.rawPrivateKey(Sets.named(set)));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void aFreshKeyImportsUnderItsOwnSetAloneAndIsWrittenBack(String set) throws Exception {
        use(set);
        EncryptionKeyPair fresh = library.generateKeyPairSingleThread();
        NtruPrivateKey imported = NTRU.rawPrivateKey(set, fresh.getEncoded());
        assertArrayEquals(fresh.getEncoded(), imported.getRaw());
        assertArrayEquals(
                fresh.getPublic().getEncoded(), imported.getPublicKey().getRaw());
        assertEquals(
                imported.getPublicKey(),
                NTRU.rawPublicKey(set, fresh.getPublic().getEncoded()));
        assertRefused("EncryptionKeyPair.getEncoded()", set, fresh.getPrivate().getEncoded());
        sets().filter(other -> !other.equals(set)).forEach(other -> assertRefused(other, other, fresh.getEncoded()));
        assertThrows(InvalidAlgorithmParameterException.class, () -> NTRU.generateKeyPair(set));
        assertThrows(InvalidAlgorithmParameterException.class, () -> NTRU.keyPairFromSeed(set, new byte[32]));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void everyLengthPassesInBothDirections(String set) throws Exception {
        use(set);
        SeededRandom random = new SeededRandom(set);
        Cipher encrypter = Cipher.getInstance("NTRUSVES", Jca.PROVIDER);
        encrypter.init(ENCRYPT_MODE, key.getPublicKey(), random);
        for (int length = 0; length <= key.getParameterSet().maxMessageBytes(); length++) {
            byte[] message = random.bytes(length);
            assertArrayEquals(message, library.decrypt(encrypter.doFinal(message), theirs));
            assertArrayEquals(message, NTRU.decrypt(key, library.encrypt(message, theirs.getPublic())));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sf-EES1499EP1", "sf-EES1499EP1_FAST"})
    void theByteThatMayNotFitIsDecryptedButNeverEncrypted(String set) throws Exception {
        use(set);
        byte[] message = new SeededRandom(set).bytes(248);
        message[247] = 0x7f;
        byte[] ciphertext = library.encrypt(message, theirs.getPublic());
        Cipher decrypter = Jca.cipher("NTRUSVES", DECRYPT_MODE, key);
        byte[] room = new byte[decrypter.getOutputSize(ciphertext.length)];
        assertEquals(248, decrypter.doFinal(ciphertext, 0, ciphertext.length, room));
        assertArrayEquals(message, room);

        message[247] = (byte) 0x80;
        byte[] lost = library.encrypt(message, theirs.getPublic());
        assertThrows(NtruException.class, () -> library.decrypt(lost, theirs));
        assertThrows(BadPaddingException.class, () -> NTRU.decrypt(key, lost));
        assertThrows(IllegalBlockSizeException.class, () -> NTRU.encrypt(key.getPublicKey(), message));
    }

    /** Almost all the digits of this message are 1, so the library would draw b for ever. */
    @Test
    void aMessageThatCannotMeetMaxM1IsEncryptedAllTheSame() throws Exception {
        use("sf-APR2011_743");
        byte[] message = HexFormat.of().parseHex("499224".repeat(35));
        PlainSves plain = new PlainSves(Sets.named("sf-APR2011_743"));
        assertTrue(PlainSves.count(plain.digits(Arrays.copyOf(message, 743)), 1) > 500);
        Cipher encrypter = Cipher.getInstance("NTRUSVES", Jca.PROVIDER);
        encrypter.init(ENCRYPT_MODE, key.getPublicKey(), new SeededRandom("maxM1"));
        assertArrayEquals(message, library.decrypt(encrypter.doFinal(message), theirs));
    }

    @Test
    void aCiphertextThatWrapsIsDecryptedThoughTheLibraryRefusesIt() throws Exception {
        use("sf-APR2011_743_FAST");
        List<VectorRecord> records = VectorFile.resource("/known-answers/sves-sf-wraps.txt");
        assertEquals(2, records.size());
        for (VectorRecord record : records) {
            assertThrows(NtruException.class, () -> library.decrypt(record.bytes("ciphertext"), theirs));
            assertArrayEquals(record.bytes("message"), NTRU.decrypt(key, record.bytes("ciphertext")));
        }
    }

    /** With the library's own minCallsR, the blocks that are computed first hardly ever run out. */
    @Test
    void bothTakeFurtherHashBlocksAlike() throws Exception {
        use("sf-APR2011_439");
        byte[] oid = {0, 7, 101};
        for (int c : new int[] {9, 11, 12, 13}) {
            library = new NtruEncrypt(new EncryptionParameters(
                    439, 2048, 146, 130, 126, 128, c, 1, 9, true, oid, true, false, "SHA-256"));
            String file = Files.readString(Path.of("params/sf-APR2011_439.conf"), UTF_8)
                    .replace("minCallsR = 32", "minCallsR = 1")
                    .replace("c = 12", "c = " + c);
            Sves sves = new Sves(Dialect.read(new Fields("edited", file)));
            EncryptionKey publicKey = sves.keys.readPublic(theirs.getPublic().getEncoded());
            byte[] message = {(byte) c};
            byte[] ciphertext = sves.encrypt(publicKey, message, new Random(c)::nextBytes, CONSTANT_TIME);
            assertArrayEquals(message, library.decrypt(ciphertext, theirs));
        }
    }

    @Test
    void eachFieldAroundThePolynomialsIsChecked() throws Exception {
        String set = "sf-APR2011_439_FAST";
        use(set);
        int second = key.getParameterSet().publicKeyBytes();
        Map<Integer, String> causes = Map.of(
                1,
                "byte 0 should begin N = 439",
                2,
                "q = 2048",
                second + 1,
                "byte 608 should begin N = 439",
                second + 4,
                "flags should be 7",
                second + 6,
                "weights",
                second + 8,
                "weights");
        causes.forEach((at, cause) -> {
            byte[] raw = key.getRaw();
            raw[at] ^= 1;
            assertRefused(cause, set, raw);
        });
    }

    private static void assertRefused(String cause, String set, byte[] raw) {
        String message = assertThrows(InvalidKeySpecException.class, () -> NTRU.rawPrivateKey(set, raw))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
