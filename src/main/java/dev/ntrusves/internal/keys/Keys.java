package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Wipe;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.jspecify.annotations.Nullable;

/**
 * Turns any key object into one of ours. A foreign one is judged by its encoding, never by its class or the name of its
 * algorithm: a certificate that was parsed before the provider was installed knows only an object identifier.
 */
public final class Keys {
    static final String X509 = "X.509";
    static final String PKCS8 = "PKCS#8";

    private Keys() {}

    /** Returns our form of a public or a private key. */
    public static KeyImpl adopt(@Nullable Key key, SetRegistry sets) throws InvalidKeyException {
        return key instanceof PrivateKey ? adoptPrivate(key, sets) : adoptPublic(key, sets);
    }

    /** Returns our form of a public key. */
    public static PublicKeyImpl adoptPublic(@Nullable Key key, SetRegistry sets) throws InvalidKeyException {
        if (key instanceof PublicKeyImpl ours) {
            return ours;
        }
        if (!(key instanceof PublicKey)) {
            throw new InvalidKeyException("A public key is needed, got " + describe(key));
        }
        return KeyCodecs.readX509(encodingIn(X509, key), sets);
    }

    /** Returns our form of a private key: the key itself if it is ours, else a copy. */
    public static PrivateKeyImpl adoptPrivate(@Nullable Key key, SetRegistry sets) throws InvalidKeyException {
        if (!(key instanceof PrivateKey privateKey)) {
            throw new InvalidKeyException("A private key is needed, got " + describe(key));
        }
        if (privateKey.isDestroyed()) {
            throw new InvalidKeyException("The private key has been destroyed");
        }
        if (key instanceof PrivateKeyImpl ours) {
            return ours;
        }
        byte[] encoded = encodingIn(PKCS8, key);
        try {
            return KeyCodecs.readPkcs8(encoded, sets);
        } finally {
            Wipe.wipe(encoded);
        }
    }

    /** Returns an adopted key if it is for this algorithm and, unless that is null, this set. Else it is discarded. */
    public static <K extends KeyImpl> K require(
            K adopted, @Nullable Key original, Algorithm algorithm, @Nullable NtruSet only) throws InvalidKeyException {
        try {
            if (only != null && !only.equals(adopted.getParameterSet())) {
                throw new InvalidKeyException(
                        "This KeyFactory is for " + only + ", but the key is of " + adopted.getParameterSet());
            }
            if (adopted.getParameterSet().kind() != algorithm) {
                throw adopted.notFor(algorithm);
            }
            return adopted;
        } catch (Throwable failure) {
            discardCopy(adopted, original);
            throw failure;
        }
    }

    /** Wipes what {@link #adopt} returned if it is a copy of a private key, which its owner cannot reach. */
    public static void discardCopy(@Nullable KeyImpl adopted, @Nullable Key original) {
        if (adopted != original && adopted instanceof PrivateKeyImpl copy) {
            copy.destroy();
        }
    }

    /** Returns the encoding of any key, in an array that the caller may wipe. */
    public static byte[] encoding(@Nullable Key key) throws InvalidKeyException {
        if (key == null) {
            throw new InvalidKeyException("The key is null");
        }
        try {
            byte[] encoded = key.getEncoded();
            if (encoded == null || encoded.length == 0) {
                throw new InvalidKeyException("The " + key.getAlgorithm() + " key has no encoding");
            }
            return key instanceof KeyImpl ? encoded : ownCopy(key, encoded);
        } catch (IllegalStateException e) {
            throw new InvalidKeyException("The key cannot be encoded: " + e.getMessage(), e);
        }
    }

    /** Some key classes hand out their own array, and wiping that would ruin the caller's key. We ask twice to see. */
    private static byte[] ownCopy(Key key, byte[] encoded) {
        byte[] again = key.getEncoded();
        if (again == encoded) {
            return encoded.clone();
        }
        Wipe.wipe(again);
        return encoded;
    }

    private static byte[] encodingIn(String format, Key key) throws InvalidKeyException {
        String actual = key.getFormat();
        if (actual == null || !letters(format).equalsIgnoreCase(letters(actual))) {
            throw new InvalidKeyException("The key's format must be " + format + ", got " + actual);
        }
        return encoding(key);
    }

    /** Providers also write X509 and PKCS8. */
    private static String letters(String format) {
        return format.replace(".", "").replace("#", "");
    }

    private static String describe(@Nullable Key key) {
        if (key == null) {
            return "null";
        }
        return key instanceof PublicKey ? "a public key" : key instanceof PrivateKey ? "a private key" : "a secret key";
    }
}
