package dev.ntrusves.internal.jca;

import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.rawPrivate;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.security.InvalidKeyException;
import org.junit.jupiter.api.Test;

/** The JCA asks for a key's size only under a limited crypto.policy, so the SPI is called directly. */
class KeySizeTest {
    private final CipherBase spi = new LongMessageCipher(SetRegistry.builtIn());

    @Test
    void aKeysSizeIsItsSetsStrength() throws Exception {
        assertEquals(78, spi.engineGetKeySize(pair("ees401ep2").getPublic()));
        assertEquals(144, spi.engineGetKeySize(pair("ntruhps2048677").getPrivate()));
        assertFalse(pair("ntruhps2048677").getPrivate().isDestroyed());
        assertThrows(InvalidKeyException.class, () -> spi.engineGetKeySize(null));
    }

    @Test
    void aSetWithNoEstimatePassesTheLimitedPolicy() throws Exception {
        VectorRecord stored =
                VectorFile.resource("/known-answers/sves-bc-legacy.txt").get(0);
        assertEquals(128, spi.engineGetKeySize(rawPrivate(stored.text("set"), stored.bytes("privateBlob"))));
    }
}
