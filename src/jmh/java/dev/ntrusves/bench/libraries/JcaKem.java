package dev.ntrusves.bench.libraries;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import javax.crypto.KEM;

/** Encapsulation through {@link KEM}. */
final class JcaKem extends JcaLibrary {
    private final SecureRandom random;

    /** A null {@code random} leaves the choice of source to the provider. */
    JcaKem(String algorithm, KeyPairGenerator generator, SecureRandom random) throws GeneralSecurityException {
        super(algorithm, generator);
        this.random = random;
    }

    @Override
    public Encryptor encryptor(PublicKey key) throws GeneralSecurityException {
        KEM.Encapsulator encapsulator = KEM.getInstance(algorithm).newEncapsulator(key, random);
        return unused -> {
            KEM.Encapsulated result = encapsulator.encapsulate();
            return new Sent(result.encapsulation(), result.key().getEncoded());
        };
    }

    @Override
    public Decryptor decryptor(PrivateKey key) throws GeneralSecurityException {
        KEM.Decapsulator decapsulator = KEM.getInstance(algorithm).newDecapsulator(key);
        return encapsulation -> decapsulator.decapsulate(encapsulation).getEncoded();
    }
}
