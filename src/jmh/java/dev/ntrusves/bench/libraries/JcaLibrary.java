package dev.ntrusves.bench.libraries;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** The keys of a JCA provider. Services are looked up by name alone, so a JVM must have only one NTRU provider. */
abstract class JcaLibrary implements Library<PublicKey, PrivateKey> {
    final String algorithm;
    private final KeyPairGenerator generator;
    private final KeyFactory factory;

    JcaLibrary(String algorithm, KeyPairGenerator generator) throws GeneralSecurityException {
        this.algorithm = algorithm;
        this.generator = generator;
        this.factory = KeyFactory.getInstance(algorithm);
    }

    @Override
    public Pair<PublicKey, PrivateKey> generate() {
        KeyPair pair = generator.generateKeyPair();
        return new Pair<>(pair.getPublic(), pair.getPrivate());
    }

    @Override
    public byte[] encodePublic(PublicKey key) {
        return key.getEncoded();
    }

    @Override
    public PublicKey decodePublic(byte[] encoding) throws GeneralSecurityException {
        return factory.generatePublic(new X509EncodedKeySpec(encoding));
    }

    @Override
    public byte[] encodePrivate(PrivateKey key) {
        return key.getEncoded();
    }

    @Override
    public PrivateKey decodePrivate(byte[] encoding) throws GeneralSecurityException {
        return factory.generatePrivate(new PKCS8EncodedKeySpec(encoding));
    }
}
