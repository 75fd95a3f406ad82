package dev.ntrusves.bench.libraries;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** Key wrapping through {@link Cipher}: the message is an AES key. */
final class JcaWrap extends JcaLibrary {
    JcaWrap(String algorithm, KeyPairGenerator generator) throws GeneralSecurityException {
        super(algorithm, generator);
    }

    @Override
    public Encryptor encryptor(PublicKey key) throws GeneralSecurityException {
        Cipher wrapper = Cipher.getInstance(algorithm);
        wrapper.init(Cipher.WRAP_MODE, key);
        return message -> new Sent(wrapper.wrap(new SecretKeySpec(message, "AES")), message);
    }

    @Override
    public Decryptor decryptor(PrivateKey key) throws GeneralSecurityException {
        Cipher wrapper = Cipher.getInstance(algorithm);
        wrapper.init(Cipher.UNWRAP_MODE, key);
        return wrapped -> wrapper.unwrap(wrapped, "AES", Cipher.SECRET_KEY).getEncoded();
    }
}
