package dev.ntrusves.failures;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Ciphertext.Kind;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;

/** The objects of one run of a {@link Scenario}: a key that has never been used, Ciphers, and the keys made since. */
final class User {
    private static final Map<String, Ciphertext> CIPHERTEXTS = new HashMap<>();

    final Ntru ntru = EverySet.PROVIDER.ntru();
    final String set;
    final byte[] raw;
    final byte[] pkcs8;
    final NtruPrivateKey key;
    final PublicKey publicKey;

    private final List<Key> kept = new ArrayList<>();
    private final Map<String, Cipher> ciphers = new HashMap<>();

    User(String set) throws GeneralSecurityException {
        this.set = set;
        raw = Jca.raw(EverySet.pair(set).getPrivate());
        pkcs8 = EverySet.pair(set).getPrivate().getEncoded();
        key = keep(ntru.rawPrivateKey(set, raw));
        publicKey = key.getPublicKey();
        for (Kind kind : Kind.of(key)) {
            if (!CIPHERTEXTS.containsKey(set + kind)) {
                CIPHERTEXTS.put(set + kind, Ciphertext.of(kind, set));
            }
        }
    }

    Ciphertext ciphertext(Kind kind) {
        return CIPHERTEXTS.get(set + kind);
    }

    Cipher cipher(String name) throws GeneralSecurityException {
        if (!ciphers.containsKey(name)) {
            ciphers.put(name, Cipher.getInstance(name, EverySet.PROVIDER));
        }
        return ciphers.get(name);
    }

    KeyFactory factory() throws GeneralSecurityException {
        return KeyFactory.getInstance(key.getAlgorithm(), EverySet.PROVIDER);
    }

    /** Returns the key in another provider's class, of which we make a copy. */
    PrivateKey foreignKey() {
        return new Foreign(key.getAlgorithm(), pkcs8);
    }

    <K extends Key> K keep(K made) {
        kept.add(made);
        return made;
    }

    PublicKey keep(KeyPair pair) {
        keep(pair.getPrivate());
        return pair.getPublic();
    }

    /** Destroys every key. A Cipher lets go of its copy of one at the next init, even one that fails. */
    void leave() {
        for (Cipher cipher : ciphers.values()) {
            assertThrows(InvalidKeyException.class, () -> cipher.init(Cipher.ENCRYPT_MODE, key));
        }
        kept.forEach(made -> ((NtruPrivateKey) made).destroy());
    }

    @SuppressWarnings("serial")
    private record Foreign(String getAlgorithm, byte[] pkcs8) implements PrivateKey {
        @Override
        public String getFormat() {
            return "PKCS#8";
        }

        @Override
        public byte[] getEncoded() {
            return pkcs8.clone();
        }
    }
}
