package dev.ntrusves;

import static dev.ntrusves.support.Jca.appearance;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.newPair;
import static dev.ntrusves.support.Jca.pair;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.PRIVATE_KEY;
import static javax.crypto.Cipher.PUBLIC_KEY;
import static javax.crypto.Cipher.SECRET_KEY;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.support.SeededRandom;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrap and unwrap, which all three Ciphers offer. */
class WrappingTest {
    private static final SecretKey AES = new SecretKeySpec(new SeededRandom("AES").bytes(32), "AES");

    @ParameterizedTest
    @CsvSource({"NTRUSVES, ees677ep1", "NTRU, ntruhps2048509", "NTRU, ntruhrss701-2017", "NTRUwithAES-GCM, ees251ep6"})
    void allThreeTypesOfKeyComeBackAndEveryFaultLooksTheSame(String name, String set) throws Exception {
        Cipher wrapper = cipher(name, WRAP_MODE, pair(set).getPublic());
        Cipher unwrapper = cipher(name, UNWRAP_MODE, pair(set).getPrivate());
        KeyPair other = KeyPairGenerator.getInstance("X25519").generateKeyPair();
        byte[] wrapped = wrapper.wrap(AES);
        assertEquals(wrapped.length, wrapper.getOutputSize(32));
        assertTrue(unwrapper.getOutputSize(wrapped.length) >= 32);
        assertEquals(other.getPublic(), unwrapper.unwrap(wrapper.wrap(other.getPublic()), "XDH", PUBLIC_KEY));
        assertEquals(other.getPrivate(), unwrapper.unwrap(wrapper.wrap(other.getPrivate()), "XDH", PRIVATE_KEY));

        Set<String> appearances = new HashSet<>();
        for (byte[] bad : List.of(
                flip(wrapped, 100),
                flip(wrapped, 8 * wrapped.length - 1),
                Arrays.copyOf(wrapped, wrapped.length - 1),
                Arrays.copyOf(wrapped, wrapped.length + 8),
                new byte[1])) {
            appearances.add(failure(unwrapper, bad, "AES", SECRET_KEY));
        }
        appearances.add(failure(unwrapper, wrapped, "XDH", PRIVATE_KEY)); // decrypts, but is no such key
        appearances.add(failure(unwrapper, wrapped, "NTRU", PUBLIC_KEY));
        assertEquals(1, appearances.size(), appearances::toString);
        assertThrows(NoSuchAlgorithmException.class, () -> unwrapper.unwrap(flip(wrapped, 9), "nonsense", PUBLIC_KEY));
        assertEquals(AES, unwrapper.unwrap(wrapped, "AES", SECRET_KEY));
    }

    @Test
    void anEmptyKeyFailsLikeADamagedOne() throws Exception {
        KeyPair pair = pair("ees401ep2");
        byte[] empty = Ntru.standard().encrypt(pair.getPublic(), new byte[0]);
        Cipher unwrapper = cipher("NTRUSVES", UNWRAP_MODE, pair.getPrivate());
        assertEquals(
                failure(unwrapper, flip(empty, 9), "AES", SECRET_KEY), failure(unwrapper, empty, "AES", SECRET_KEY));
    }

    @Test
    void ourOwnKeysUnwrapWithoutTheProviderInstalled() throws Exception {
        KeyPair pair = pair("ntruhps2048509");
        PrivateKey payload = pair("ees401ep2").getPrivate();
        byte[] wrapped = cipher("NTRU", WRAP_MODE, pair.getPublic()).wrap(payload);
        Cipher unwrapper = cipher("NTRU", UNWRAP_MODE, pair.getPrivate());
        assertEquals(payload, unwrapper.unwrap(wrapped, "NTRUSVES", PRIVATE_KEY));
        assertThrows(InvalidKeyException.class, () -> unwrapper.unwrap(wrapped, "NTRU", PRIVATE_KEY));
    }

    @Test
    void whatCannotBeWrappedIsRefused() throws Exception {
        KeyPair sves = pair("ees251ep6");
        Cipher small = cipher("NTRUSVES", WRAP_MODE, sves.getPublic());
        assertRefused(IllegalBlockSizeException.class, () -> small.wrap(AES), "at most 20 bytes");
        assertThrows(InvalidKeyException.class, () -> small.wrap(null));
        PrivateKey destroyed = newPair("ees251ep6", "destroyed").getPrivate();
        destroyed.destroy();
        assertRefused(InvalidKeyException.class, () -> small.wrap(destroyed), "destroyed");

        assertRefused(InvalidKeyException.class, () -> cipher("NTRU", WRAP_MODE, sves.getPublic()), "Cipher NTRUSVES");
        PublicKey kem = pair("ntruhps2048509").getPublic();
        assertRefused(InvalidKeyException.class, () -> cipher("NTRU", ENCRYPT_MODE, kem), "NTRUwithAES-GCM");
    }

    private static String failure(Cipher unwrapper, byte[] wrapped, String algorithm, int type) {
        return appearance(assertThrows(InvalidKeyException.class, () -> unwrapper.unwrap(wrapped, algorithm, type)));
    }
}
