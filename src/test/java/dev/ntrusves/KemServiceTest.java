package dev.ntrusves;

import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.rawPrivate;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Threads;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.List;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

/** The contract of javax.crypto.KEM. */
class KemServiceTest {
    private final KeyPair pair = pair("ntruhps2048509");
    private final KEM kem = KEM.getInstance("NTRU", PROVIDER);
    private final KEM.Encapsulator sender = kem.newEncapsulator(pair.getPublic());
    private final KEM.Decapsulator receiver = kem.newDecapsulator(pair.getPrivate());

    KemServiceTest() throws GeneralSecurityException {}

    @Test
    void secretsAreGenericUnlessSlicedAndNamed() throws Exception {
        KEM.Encapsulated sent = sender.encapsulate();
        assertEquals("Generic", sent.key().getAlgorithm());
        assertNull(sent.params());
        assertEquals(List.of(32, 699), List.of(sender.secretSize(), sender.encapsulationSize()));
        assertEquals(List.of(32, 699), List.of(receiver.secretSize(), receiver.encapsulationSize()));
        assertEquals(
                new SecretKeySpec(sent.key().getEncoded(), 8, 16, "AES"),
                receiver.decapsulate(sent.encapsulation(), 8, 24, "AES"));

        KEM.Encapsulated sliced = sender.encapsulate(16, 32, "AES");
        assertEquals(sliced.key(), receiver.decapsulate(sliced.encapsulation(), 16, 32, "AES"));
        assertNotEquals(sent.key(), receiver.decapsulate(sliced.encapsulation()));
    }

    @Test
    void badArgumentsGetTheExceptionsThatTheJdkDocuments() {
        byte[] good = sender.encapsulate().encapsulation();
        assertThrows(IndexOutOfBoundsException.class, () -> sender.encapsulate(0, 33, "AES"));
        assertThrows(IndexOutOfBoundsException.class, () -> sender.encapsulate(9, 8, "AES"));
        assertThrows(IndexOutOfBoundsException.class, () -> receiver.decapsulate(good, -1, 8, "AES"));
        assertThrows(NullPointerException.class, () -> sender.encapsulate(0, 32, null));
        assertThrows(NullPointerException.class, () -> receiver.decapsulate(good, 0, 32, null));
        assertThrows(NullPointerException.class, () -> receiver.decapsulate(null));
        for (int length : new int[] {0, 698, 700, 930}) {
            assertRefused(DecapsulateException.class, () -> receiver.decapsulate(Arrays.copyOf(good, length)), "699");
        }
    }

    @Test
    void otherKeysAndParametersAreRefused() throws Exception {
        KeyPair sves = pair("ees401ep2");
        assertRefused(InvalidKeyException.class, () -> kem.newEncapsulator(sves.getPublic()), "Cipher NTRUSVES");
        assertRefused(InvalidKeyException.class, () -> kem.newDecapsulator(sves.getPrivate()), "Cipher NTRUSVES");
        assertThrows(InvalidKeyException.class, () -> kem.newEncapsulator(null));
        Class<InvalidAlgorithmParameterException> refusal = InvalidAlgorithmParameterException.class;
        assertThrows(refusal, () -> kem.newEncapsulator(pair.getPublic(), Multiplication.BAILEY, null));
        assertThrows(refusal, () -> kem.newDecapsulator(pair.getPrivate(), Multiplication.BAILEY));
    }

    @Test
    void destroyingTheKeyStopsItsDecapsulators() throws Exception {
        PrivateKey key = rawPrivate("ntruhps2048509", raw(pair.getPrivate()));
        KEM.Decapsulator earlier = kem.newDecapsulator(key);
        key.destroy();
        assertThrows(
                IllegalStateException.class,
                () -> earlier.decapsulate(sender.encapsulate().encapsulation()));
        assertRefused(InvalidKeyException.class, () -> kem.newDecapsulator(key), "destroyed");
    }

    @Test
    void fourThreadsShareOneEncapsulatorAndDecapsulator() throws Exception {
        Threads.together(50, () -> {
            KEM.Encapsulated sent = sender.encapsulate();
            assertEquals(sent.key(), receiver.decapsulate(sent.encapsulation()));
        });
    }
}
