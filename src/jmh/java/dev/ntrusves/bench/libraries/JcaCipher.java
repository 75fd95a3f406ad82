package dev.ntrusves.bench.libraries;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.crypto.Cipher;

/** Encryption through {@link Cipher}. */
final class JcaCipher extends JcaLibrary {
    JcaCipher(String algorithm, KeyPairGenerator generator) throws GeneralSecurityException {
        super(algorithm, generator);
    }

    @Override
    public Encryptor encryptor(PublicKey key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(algorithm);
        cipher.init(Cipher.ENCRYPT_MODE, key);
        return message -> new Sent(cipher.doFinal(message), message);
    }

    @Override
    public Decryptor decryptor(PrivateKey key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(algorithm);
        cipher.init(Cipher.DECRYPT_MODE, key);
        return cipher::doFinal;
    }
}
