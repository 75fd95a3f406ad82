package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KeyCodecs;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.SetRegistry;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Locale;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Makes the key that {@code unwrap} returns. An unknown algorithm is refused first, so that it tells nothing. */
final class UnwrappedKeys {
    private final String algorithm;
    private final int type;
    private final SetRegistry sets;
    private final @Nullable KeyFactory factory;

    UnwrappedKeys(@Nullable String algorithm, int type, SetRegistry sets) throws NoSuchAlgorithmException {
        if (algorithm == null) {
            throw new NoSuchAlgorithmException("The algorithm of the wrapped key is null");
        }
        this.algorithm = algorithm;
        this.type = type;
        this.sets = sets;
        // Our own keys need no installed provider, and no key spec, whose copy could not be wiped.
        boolean ours = algorithm.equalsIgnoreCase("NTRU") || algorithm.equalsIgnoreCase("NTRUSVES");
        factory = type == Cipher.SECRET_KEY || ours ? null : KeyFactory.getInstance(algorithm);
    }

    Key build(byte[] encoding) throws GeneralSecurityException {
        try {
            if (type == Cipher.SECRET_KEY) {
                return new SecretKeySpec(encoding, algorithm);
            }
            if (factory == null) {
                return ours(encoding);
            }
            return type == Cipher.PUBLIC_KEY
                    ? factory.generatePublic(new X509EncodedKeySpec(encoding))
                    : factory.generatePrivate(new PKCS8EncodedKeySpec(encoding));
        } catch (RuntimeException e) { // an empty secret key, or another provider's parser
            throw new InvalidKeyException(e);
        }
    }

    private KeyImpl ours(byte[] encoding) throws InvalidKeyException {
        Algorithm expected = Algorithm.valueOf(algorithm.toUpperCase(Locale.ROOT));
        KeyImpl key =
                type == Cipher.PUBLIC_KEY ? KeyCodecs.readX509(encoding, sets) : KeyCodecs.readPkcs8(encoding, sets);
        return Keys.require(key, null, expected, null);
    }
}
