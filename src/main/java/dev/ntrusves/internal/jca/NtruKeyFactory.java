package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KeyCodecs;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.spec.RawKeySpec;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.jspecify.annotations.Nullable;

/** The KeyFactory of an algorithm, or of a single set, which also takes raw keys. */
final class NtruKeyFactory extends KeyFactorySpi {
    private final Scope scope;

    NtruKeyFactory(Scope scope) {
        this.scope = scope;
    }

    @Override
    protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
        try {
            if (spec instanceof X509EncodedKeySpec x509) {
                return inScope(KeyCodecs.readX509(x509.getEncoded(), scope.sets()), null);
            }
            EncodedKeySpec raw = raw(spec, "X509EncodedKeySpec");
            return rawSet().rawPublicKey(copyOf(raw));
        } catch (InvalidKeyException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
    }

    @Override
    protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
        boolean isPkcs8 = spec instanceof PKCS8EncodedKeySpec;
        byte[] encoded = copyOf(spec instanceof PKCS8EncodedKeySpec pkcs8 ? pkcs8 : raw(spec, "PKCS8EncodedKeySpec"));
        try {
            return isPkcs8
                    ? inScope(KeyCodecs.readPkcs8(encoded, scope.sets()), null)
                    : rawSet().rawPrivateKey(encoded);
        } catch (InvalidKeyException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        } finally {
            Wipe.wipe(encoded);
        }
    }

    @Override
    protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
        KeyImpl ours;
        try {
            ours = engineTranslateKey(key);
        } catch (InvalidKeyException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
        try {
            return type.cast(export(ours, type));
        } finally {
            Keys.discardCopy(ours, key);
        }
    }

    @Override
    protected KeyImpl engineTranslateKey(Key key) throws InvalidKeyException {
        return inScope(Keys.adopt(key, scope.sets()), key);
    }

    private static KeySpec export(KeyImpl key, @Nullable Class<?> type) throws InvalidKeySpecException {
        boolean isPublic = key instanceof PublicKey;
        Class<?> standard = isPublic ? X509EncodedKeySpec.class : PKCS8EncodedKeySpec.class;
        boolean wantsRaw = type != null && type.isAssignableFrom(RawKeySpec.class);
        if (!wantsRaw && type != standard) {
            throw new InvalidKeySpecException("This key converts to " + standard.getSimpleName() + " or RawKeySpec");
        }
        byte[] encoded = wantsRaw ? key.getRaw() : key.getEncoded();
        try {
            if (wantsRaw) {
                return new RawKeySpec(encoded);
            }
            return isPublic ? new X509EncodedKeySpec(encoded) : new PKCS8EncodedKeySpec(encoded);
        } finally {
            Wipe.wipe(encoded);
        }
    }

    private <K extends KeyImpl> K inScope(K key, @Nullable Key original) throws InvalidKeyException {
        return Keys.require(key, original, scope.algorithm(), scope.only());
    }

    private NtruSet rawSet() throws InvalidKeyException {
        NtruSet only = scope.only();
        if (only == null) {
            throw new InvalidKeyException("A raw key needs the KeyFactory that has its set's name, such as "
                    + scope.algorithm().defaultSet());
        }
        return only;
    }

    private static EncodedKeySpec raw(@Nullable KeySpec spec, String standard) throws InvalidKeySpecException {
        if (spec instanceof EncodedKeySpec encoded && "RAW".equalsIgnoreCase(encoded.getFormat())) {
            return encoded;
        }
        throw new InvalidKeySpecException("Expected " + standard + " or RawKeySpec, got "
                + (spec == null ? "null" : spec.getClass().getName()));
    }

    /** EncodedKeySpec promises a new array on every call. */
    private static byte[] copyOf(EncodedKeySpec spec) throws InvalidKeySpecException {
        try {
            return spec.getEncoded();
        } catch (IllegalStateException e) {
            throw new InvalidKeySpecException(e.getMessage(), e);
        }
    }
}
