package dev.ntrusves.cli.keystore;

import java.io.Serial;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Gets a private key out of a keystore as bytes. A keystore gives what it has decrypted only to the factory of an
 * installed provider, and reports a missing factory, or its objection, as a wrong password. This provider's factory
 * takes a key of any algorithm as it is, so that the caller can decode it and say what is wrong with it.
 */
final class UndecodedKeys extends Provider {
    @Serial
    private static final long serialVersionUID = 1L;

    private UndecodedKeys() {
        super("ntrusves-undecoded", "1", "Private keys as PKCS#8");
    }

    static byte[] get(KeyStore store, String alias, char[] password) throws GeneralSecurityException {
        Provider provider = new UndecodedKeys();
        Security.addProvider(provider);
        try {
            Key key = store.getKey(alias, password);
            // Ours is not copied, so that the caller's wiping leaves nothing behind.
            return key instanceof Undecoded undecoded ? undecoded.pkcs8 : key.getEncoded();
        } finally {
            Security.removeProvider(provider.getName());
        }
    }

    @Override
    public @Nullable Service getService(String type, String algorithm) {
        if (!type.equals("KeyFactory")) {
            return null;
        }
        return new Service(this, type, algorithm, Factory.class.getName(), null, null) {
            @Override
            public Object newInstance(@Nullable Object parameter) {
                return new Factory();
            }
        };
    }

    private static final class Undecoded implements PrivateKey {
        @Serial
        private static final long serialVersionUID = 1L;

        private final byte[] pkcs8;

        Undecoded(byte[] pkcs8) {
            this.pkcs8 = pkcs8;
        }

        @Override
        public String getAlgorithm() {
            return "undecoded";
        }

        @Override
        public String getFormat() {
            return "PKCS#8";
        }

        @Override
        public byte[] getEncoded() {
            return pkcs8.clone();
        }
    }

    private static final class Factory extends KeyFactorySpi {
        private static final String REFUSAL = "Only private keys in PKCS#8";

        @Override
        protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
            if (spec instanceof PKCS8EncodedKeySpec encoded) {
                return new Undecoded(encoded.getEncoded());
            }
            throw new InvalidKeySpecException(REFUSAL);
        }

        @Override
        protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
            throw new InvalidKeySpecException(REFUSAL);
        }

        @Override
        protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
            throw new InvalidKeySpecException(REFUSAL);
        }

        @Override
        protected Key engineTranslateKey(Key key) throws InvalidKeyException {
            throw new InvalidKeyException(REFUSAL);
        }
    }
}
