package dev.ntrusves;

import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.pair;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.KeyPair;
import java.security.ProviderException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;

/** Streams 2 GiB through NTRUwithAES-GCM, up to the limit beyond which the JDK's GCM would throw unchecked. */
class LongMessageLimitIT {
    private static final long LIMIT = (1L << 31) - 4096;

    @Test
    void theByteAfterTheLimitIsRefusedAndTheCipherRecovers() throws Exception {
        KeyPair pair = pair("ntruhrss1373");
        Cipher cipher = cipher("NTRUwithAES-GCM", ENCRYPT_MODE, pair.getPublic());
        byte[] chunk = new byte[4096];
        byte[] output = new byte[2 * chunk.length];
        long written = 0;
        for (long taken = 0; taken < LIMIT; taken += chunk.length) {
            written += cipher.update(chunk, 0, chunk.length, output);
        }
        assertEquals(1 + 2401 + LIMIT, written);
        assertEquals(16, cipher.getOutputSize(0));

        assertRefused(ProviderException.class, () -> cipher.update(new byte[1]), "command-line tool");
        assertRefused(IllegalBlockSizeException.class, cipher::doFinal, LIMIT + " bytes");
        assertArrayEquals(chunk, Ntru.standard().open(pair.getPrivate(), cipher.doFinal(chunk), new byte[0]));
    }
}
