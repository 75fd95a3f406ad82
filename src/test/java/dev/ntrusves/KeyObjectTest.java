package dev.ntrusves;

import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.deserialize;
import static dev.ntrusves.support.Jca.factory;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.newPair;
import static dev.ntrusves.support.Jca.pair;
import static dev.ntrusves.support.Jca.raw;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.serialize;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.SECRET_KEY;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.RawKeySpec;
import java.io.InvalidObjectException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys as Java objects: equality, serialization, destruction, and keys of other classes. */
class KeyObjectTest {
    private static final byte[] MESSAGE = {1, 2, 3};

    // Like a key that the JDK could not parse, these know only an identifier. They also give away their own array.
    private record GenericPublic(String getAlgorithm, String getFormat, byte[] getEncoded) implements PublicKey {}

    private record GenericPrivate(String getAlgorithm, String getFormat, byte[] getEncoded) implements PrivateKey {}

    @ParameterizedTest
    @CsvSource({"ees587ep1-ternary, NTRUSVES", "ees251ep6, NTRUSVES", "ntruhrss701, NTRU"})
    void keysDescribeThemselvesAndNothingMore(String set, String algorithm) throws Exception {
        KeyPair pair = pair(set);
        for (Key key : List.of(pair.getPublic(), pair.getPrivate())) {
            assertEquals(algorithm, key.getAlgorithm());
            assertEquals(set, ((NamedParameterSpec) ((NtruKey) key).getParams()).getName());
            // With a narrower return type it would not override AsymmetricKey's method on later JDKs.
            assertEquals(
                    AlgorithmParameterSpec.class,
                    key.getClass().getMethod("getParams").getReturnType());
            byte[] before = key.getEncoded().clone();
            Arrays.fill(key.getEncoded(), (byte) 0);
            Arrays.fill(raw(key), (byte) 0);
            assertArrayEquals(before, key.getEncoded());
        }
        assertEquals("X.509", pair.getPublic().getFormat());
        assertEquals("PKCS#8", pair.getPrivate().getFormat());
        assertEquals(algorithm + " private key, " + set, pair.getPrivate().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep1", "ees251ep6", "ntruhps2048509"})
    void keysAreEqualByContentAndSurviveSerialization(String set) throws Exception {
        KeyPair pair = pair(set);
        KeyPair copy = deserialize(serialize(pair), KeyPair.class);
        assertNotSame(pair.getPrivate(), copy.getPrivate());
        assertEquals(
                new HashSet<>(List.of(pair.getPublic(), pair.getPrivate())),
                new HashSet<>(List.of(copy.getPublic(), copy.getPrivate())));
        KeyPair other = newPair(set, "other");
        assertNotEquals(pair.getPublic(), other.getPublic());
        assertNotEquals(pair.getPrivate(), other.getPrivate());
        assertNotEquals(pair.getPrivate(), pair.getPublic());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ees251ep6", "ntruhps2048509", "ntruhrss701-2017"})
    void bothHalvesHaveTheFingerprintOfThePublicKey(String set) throws Exception {
        KeyPair pair = pair(set);
        byte[] expected =
                MessageDigest.getInstance("SHA-256").digest(pair.getPublic().getEncoded());
        for (Key key : List.of(pair.getPublic(), pair.getPrivate(), rawPrivate(set, raw(pair.getPrivate())))) {
            Arrays.fill(((NtruKey) key).getFingerprint(), (byte) 0);
            assertArrayEquals(expected, ((NtruKey) key).getFingerprint());
        }
    }

    @Test
    void deserializationValidates() throws Exception {
        byte[] stream = serialize(pair("ees401ep2").getPrivate());
        byte[] damaged = flip(stream, 8 * (stream.length - 200));
        assertThrows(InvalidObjectException.class, () -> deserialize(damaged, PrivateKey.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ees251ep6", "ntruhps2048509"})
    void aDestroyedKeyDoesNothing(String set) throws Exception {
        KeyPair pair = newPair(set, "destroyed");
        NtruPrivateKey key = (NtruPrivateKey) pair.getPrivate();
        PrivateKey twin = rawPrivate(set, key.getRaw());
        Set<Key> holder = new HashSet<>(List.of(key));
        byte[] sealed = Ntru.standard().seal(pair.getPublic(), MESSAGE, new byte[0]);
        Cipher started = cipher("NTRUwithAES-GCM", DECRYPT_MODE, key);
        started.update(sealed);
        Cipher idle = cipher("NTRUwithAES-GCM", DECRYPT_MODE, key);

        key.destroy();
        key.destroy();

        assertTrue(key.isDestroyed());
        assertThrows(IllegalStateException.class, key::getEncoded);
        assertThrows(IllegalStateException.class, key::getRaw);
        assertThrows(IllegalStateException.class, key::getFingerprint);
        assertThrows(IllegalStateException.class, key::getPublicKey);
        assertThrows(IllegalStateException.class, () -> idle.doFinal(sealed));
        byte[] output = new byte[MESSAGE.length];
        assertThrows(IllegalStateException.class, () -> started.doFinal(output, 0));
        assertArrayEquals(new byte[MESSAGE.length], output);
        assertRefused(InvalidKeyException.class, () -> cipher(key.getAlgorithm(), UNWRAP_MODE, key), "destroyed");
        assertRefused(InvalidKeyException.class, () -> factory(set).translateKey(key), "destroyed");
        assertThrows(InvalidKeySpecException.class, () -> factory(set).getKeySpec(key, RawKeySpec.class));
        assertNotEquals(twin, key);
        assertNotEquals(key, twin);
        assertTrue(holder.remove(key));
        assertArrayEquals(MESSAGE, Ntru.standard().open(twin, sealed, new byte[0]));
        assertEquals(((NtruPrivateKey) twin).getPublicKey(), pair.getPublic());
    }

    @Test
    void decryptionThatRacesWithDestroyIsRightOrRefused() throws Exception {
        for (int round = 0; round < 10; round++) {
            KeyPair pair = newPair("ees401ep2", "race" + round);
            byte[] ciphertext = Ntru.standard().encrypt(pair.getPublic(), MESSAGE);
            Cipher cipher = cipher("NTRUSVES", DECRYPT_MODE, pair.getPrivate());
            CountDownLatch running = new CountDownLatch(1);
            FutureTask<IllegalStateException> worker =
                    new FutureTask<>(() -> assertThrows(IllegalStateException.class, () -> {
                        while (true) {
                            running.countDown();
                            assertArrayEquals(MESSAGE, cipher.doFinal(ciphertext));
                        }
                    }));
            new Thread(worker).start();
            running.await();
            pair.getPrivate().destroy();
            assertTrue(worker.get().getMessage().contains("destroyed"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ntruhps2048509"})
    void foreignKeysAreJudgedByTheirEncodingAndLeftIntact(String set) throws Exception {
        KeyPair pair = pair(set);
        PublicKey publicKey =
                new GenericPublic("1.2.3", "X509", pair.getPublic().getEncoded());
        PrivateKey privateKey =
                new GenericPrivate("1.2.3", "PKCS#8", pair.getPrivate().getEncoded());
        assertEquals(pair.getPublic(), factory(set).translateKey(publicKey));
        assertEquals(pair.getPrivate(), factory(set).translateKey(privateKey));
        assertArrayEquals(
                raw(pair.getPrivate()),
                factory(set).getKeySpec(privateKey, RawKeySpec.class).getEncoded());

        String name = pair.getPublic().getAlgorithm();
        SecretKey secret = new SecretKeySpec(new byte[16], "AES");
        byte[] wrapped = cipher(name, WRAP_MODE, publicKey).wrap(secret);
        Cipher unwrapper = cipher(name, UNWRAP_MODE, privateKey);
        unwrapper.init(UNWRAP_MODE, privateKey);
        assertEquals(secret, unwrapper.unwrap(wrapped, "AES", SECRET_KEY));
        assertArrayEquals(pair.getPrivate().getEncoded(), privateKey.getEncoded());

        unwrapper.init(UNWRAP_MODE, pair.getPrivate());
        unwrapper.init(WRAP_MODE, pair.getPublic());
        assertFalse(pair.getPrivate().isDestroyed(), "a Cipher wipes only its own copies");
    }

    @Test
    void foreignKeysWithoutAUsableEncodingAreRefused() {
        byte[] x509 = pair("ees401ep2").getPublic().getEncoded();
        for (Key key : List.of(
                new GenericPublic("NTRUSVES", null, null),
                new GenericPublic("NTRUSVES", "X.509", null),
                new GenericPublic("NTRUSVES", "RAW", x509),
                new GenericPrivate("NTRUSVES", "PKCS#8", x509),
                new SecretKeySpec(x509, "NTRUSVES"))) {
            assertThrows(InvalidKeyException.class, () -> factory("NTRUSVES").translateKey(key));
        }
    }
}
