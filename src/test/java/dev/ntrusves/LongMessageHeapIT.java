package dev.ntrusves;

import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.pair;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.SeededRandom;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;

/** Decrypting through update needs heap for the ciphertext and the result, and little more. */
class LongMessageHeapIT {
    private static final int PART_BYTES = 8192;
    private static final int MESSAGE_BYTES = 100 << 20;

    @Test
    void aHundredMegabytesNeedAtMost250() throws Exception {
        assertEquals("opened", ChildJvm.run(List.of("-Xmx250m", "-XX:+UseG1GC"), LongMessageHeapIT.class));
    }

    public static void main(String[] arguments) throws Exception {
        KeyPair pair = pair("ntruhps2048677");
        Cipher encrypter = cipher("NTRUwithAES-GCM", ENCRYPT_MODE, pair.getPublic());
        Cipher decrypter = cipher("NTRUwithAES-GCM", DECRYPT_MODE, pair.getPrivate());
        byte[] part = new SeededRandom("part").bytes(PART_BYTES);
        for (int at = 0; at < MESSAGE_BYTES; at += PART_BYTES) {
            decrypter.update(encrypter.update(part));
        }
        byte[] message = decrypter.doFinal(encrypter.doFinal());
        assertEquals(MESSAGE_BYTES, message.length);
        for (int at = 0; at < MESSAGE_BYTES; at += PART_BYTES) {
            assertArrayEquals(part, Arrays.copyOfRange(message, at, at + PART_BYTES));
        }
        System.out.print("opened");
    }
}
