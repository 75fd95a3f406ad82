package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** A key pair as it is stored or sent, and the factory that reads it. */
record EncodedKeys(KeyFactory factory, byte[] x509, byte[] pkcs8) {
    EncodedKeys(KeyFactory factory, KeyPair pair) {
        this(factory, pair.getPublic().getEncoded(), pair.getPrivate().getEncoded());
    }

    PublicKey decodePublic() throws GeneralSecurityException {
        return factory.generatePublic(new X509EncodedKeySpec(x509));
    }

    PrivateKey decodePrivate() throws GeneralSecurityException {
        return factory.generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    }
}
