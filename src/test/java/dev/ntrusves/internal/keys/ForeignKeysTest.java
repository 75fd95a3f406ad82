package dev.ntrusves.internal.keys;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;

/** What other providers hand us, and our copies of their keys. */
class ForeignKeysTest {
    private final SetRegistry sets = SetRegistry.builtIn();
    private final KeyPair pair;

    /** Remembers each array that it hands out. */
    private record Foreign(PrivateKey original, List<byte[]> handedOut) implements PrivateKey {
        @Override
        public String getAlgorithm() {
            return original.getAlgorithm();
        }

        @Override
        public String getFormat() {
            return original.getFormat();
        }

        @Override
        public byte[] getEncoded() {
            byte[] encoded = original.getEncoded();
            handedOut.add(encoded);
            return encoded;
        }
    }

    ForeignKeysTest() throws Exception {
        pair = sets.named("ntruhps2048509").derive(new byte[32]);
    }

    @Test
    void leavesNoCopyBehind() throws Exception {
        Foreign foreign = new Foreign(pair.getPrivate(), new ArrayList<>());
        PrivateKeyImpl copy = Keys.adoptPrivate(foreign, sets);
        assertEquals(pair.getPrivate(), copy);
        assertFalse(foreign.handedOut.isEmpty());
        foreign.handedOut.forEach(encoded -> assertArrayEquals(new byte[encoded.length], encoded));
        Keys.discardCopy(copy, copy);
        assertFalse(copy.isDestroyed());
        Keys.discardCopy(copy, foreign);
        assertTrue(copy.isDestroyed());
    }

    @Test
    void aDestroyedCopyEqualsOnlyItselfAndKeepsItsHash() throws Exception {
        PrivateKeyImpl copy = KeyCodecs.readPkcs8(pair.getPrivate().getEncoded(), sets);
        assertEquals(pair.getPublic().hashCode(), copy.hashCode());
        copy.destroy();
        pair.getPrivate().destroy();
        assertTrue(copy.equals(copy));
        assertNotEquals(copy, pair.getPrivate());
        assertEquals(pair.getPublic().hashCode(), copy.hashCode());
    }

    @Test
    void saysWhatKindOfKeyItGot() {
        Map<String, Key> keys = Map.of("public", pair.getPublic(), "secret", new SecretKeySpec(new byte[16], "AES"));
        keys.forEach((kind, key) -> assertEquals(
                "A private key is needed, got a " + kind + " key",
                assertThrows(InvalidKeyException.class, () -> Keys.adoptPrivate(key, sets))
                        .getMessage()));
    }

    @Test
    void refusesAnEncapsulationOfAnotherLength() {
        KemPrivateKey key = (KemPrivateKey) pair.getPrivate();
        byte[] longer = new byte[key.getParameterSet().ciphertextBytes() + 1];
        assertThrows(IllegalBlockSizeException.class, () -> key.decapsulate(longer));
    }

    @Test
    void doesNotRepeatTextThatIsNoName() throws Exception {
        byte[] good = sets.named("ees251ep6").derive(new byte[32]).getPublic().getEncoded();
        byte[] bad = new String(good, ISO_8859_1).replace("ep6", "e\n6").getBytes(ISO_8859_1);
        assertEquals(
                "Malformed key: expected the name of a set",
                assertThrows(InvalidKeyException.class, () -> KeyCodecs.readX509(bad, sets))
                        .getMessage());
    }

    @Test
    void readsAKemKeyInsideAnOctetString() throws Exception {
        var plain = SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded());
        var wrapped = new SubjectPublicKeyInfo(
                plain.getAlgorithm(),
                new DEROctetString(plain.getPublicKeyData().getOctets()));
        assertEquals(pair.getPublic(), KeyCodecs.readX509(wrapped.getEncoded(), sets));
    }
}
