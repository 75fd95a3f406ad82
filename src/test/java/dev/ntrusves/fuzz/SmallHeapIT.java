package dev.ntrusves.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deep nesting, huge declared lengths and oversized input are refused in a JVM with little heap and stack. */
class SmallHeapIT {
    private static final int MAX_KEY_BYTES = 16 * 1024;
    private static final int MAX_PART_BYTES = 64 * 1024;
    private static final int MAX_KEY_FILE_BYTES = 1 << 20;
    private static final int OVERSIZED = 8 << 20;

    @Test
    void hostileInputIsRefused(@TempDir Path folder) throws Exception {
        List<String> options = List.of("-Xmx64m", "-Xss512k", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1");
        assertEquals(
                "refused",
                ChildJvm.run(
                        options, SmallHeapIT.class, folder.resolve("huge.conf").toString()));
    }

    public static void main(String[] arguments) throws Exception {
        keys();
        keyFiles();
        encryptedFiles();
        ciphertexts();
        try (RandomAccessFile sparse = new RandomAccessFile(arguments[0], "rw")) {
            sparse.setLength(1L << 28);
        }
        Jca.assertRefused(
                InvalidAlgorithmParameterException.class, () -> Ntru.withSets(Path.of(arguments[0])), "too large");
        System.out.print("refused");
    }

    private static void keys() throws Exception {
        FuzzTarget keys = Targets.named("keys");
        byte[] id = HexFormat.of().parseHex("300d060b2b0601040181b01a050502"); // of ntruhps2048677
        List<byte[]> inputs = hostileDer(MAX_KEY_BYTES - 64);
        for (byte[] der : List.copyOf(inputs)) {
            inputs.add(element(0x30, join(new byte[] {2, 1, 0}, id, element(0x04, der))));
        }
        inputs.add(element(0x30, new byte[OVERSIZED]));
        for (byte[] input : inputs) {
            for (KeysTarget.Form form : KeysTarget.Form.values()) {
                assertFalse(keys.accepts(KeysTarget.input(form, 0, input)));
            }
        }
    }

    private static void keyFiles() throws Exception {
        FuzzTarget files = Targets.named("key-files");
        List<byte[]> inputs = hostileDer(MAX_PART_BYTES - 64);
        inputs.addAll(hostileDer(MAX_KEY_FILE_BYTES - 64));
        for (byte[] der : inputs) {
            byte[] first = element(0x30, der);
            assertFalse(files.accepts(element(0x30, join(first, new byte[] {0x30, 0, 3, 1, 0})))); // a certificate
            assertFalse(files.accepts(element(0x30, join(first, new byte[] {4, 1, 0})))); // a protected key
        }
        assertFalse(files.accepts(text("", "-----BEGIN A----------END A-----", MAX_KEY_FILE_BYTES - 64)));
        String end = "-----END PUBLIC KEY-----";
        for (String escape : List.of("\\", "\\n", "\\u0041")) {
            byte[] unfinished = text("-----BEGIN PUBLIC KEY-----", escape, MAX_KEY_FILE_BYTES - 64);
            assertFalse(files.accepts(join(unfinished, end.getBytes(US_ASCII))));
        }
        assertFalse(files.accepts(new byte[OVERSIZED]));
    }

    private static void encryptedFiles() throws Exception {
        FuzzTarget files = Targets.named("age-files");
        String version = "age-encryption.org/v1\n";
        assertFalse(files.accepts(text(version, "-> ntrusves/v1 ees677ep1\n\n", OVERSIZED)));
        assertFalse(files.accepts(text(version + "-> ntrusves/v1", " a", OVERSIZED)));
        assertFalse(files.accepts(text(version + "-> ntrusves/v1 ees677ep1\n", "A".repeat(64) + "\n", OVERSIZED)));
    }

    private static void ciphertexts() throws Exception {
        for (String set : List.of("ees677ep1", "ntruhps2048677")) {
            for (Ciphertext.Kind kind : Ciphertext.Kind.of(EverySet.pair(set).getPublic())) {
                Ciphertext valid = Ciphertext.of(kind, set);
                valid.assertRefuses(
                        Arrays.copyOf(valid.bytes(), valid.bytes().length + (1 << 20)), Multiplication.CONSTANT_TIME);
            }
        }
        Cipher cipher = Jca.cipher(
                "NTRUSVES", Cipher.DECRYPT_MODE, EverySet.pair("ees677ep1").getPrivate());
        byte[] chunk = new byte[1 << 20];
        for (int i = 0; i < 5000; i++) {
            cipher.update(chunk);
        }
        Jca.assertRefused(IllegalBlockSizeException.class, cipher::doFinal, "got 5242880000");
    }

    private static List<byte[]> hostileDer(int size) {
        List<byte[]> inputs = new ArrayList<>();
        for (int tag : new int[] {0x30, 0x31, 0x23, 0x24, 0xa1}) { // SEQUENCE, SET, both strings, and [1]
            ByteBuffer definite = ByteBuffer.allocate(size / 5 * 5);
            while (definite.hasRemaining()) {
                definite.put((byte) tag).putInt(0x83 << 24 | definite.remaining() - Integer.BYTES);
            }
            inputs.add(definite.array());
            ByteBuffer indefinite = ByteBuffer.allocate(size / 4 * 4); // the rest closes each level
            while (indefinite.position() < indefinite.capacity() / 2) {
                indefinite.put((byte) tag).put((byte) 0x80);
            }
            inputs.add(indefinite.array());
        }
        for (String huge : List.of(
                "30847fffffff", "3084ffffffff", "300604847ffffff0", "300603847ffffff0", "3088" + "7f".repeat(8))) {
            inputs.add(HexFormat.of().parseHex(huge));
        }
        return inputs;
    }

    /** Writes the length in its shortest form, so that the outer layers are not what is refused. */
    private static byte[] element(int tag, byte[] content) {
        int lengthBytes =
                content.length < 0x80 ? 0 : Integer.BYTES - Integer.numberOfLeadingZeros(content.length) / Byte.SIZE;
        byte[] length =
                ByteBuffer.allocate(Integer.BYTES).putInt(content.length).array();
        byte[] start = {(byte) tag, (byte) (lengthBytes == 0 ? content.length : 0x80 | lengthBytes)};
        return join(start, Arrays.copyOfRange(length, Integer.BYTES - lengthBytes, Integer.BYTES), content);
    }

    private static byte[] text(String start, String repeated, int size) {
        return (start + repeated.repeat(size / repeated.length())).getBytes(US_ASCII);
    }

    private static byte[] join(byte[]... parts) {
        return org.bouncycastle.util.Arrays.concatenate(parts);
    }
}
