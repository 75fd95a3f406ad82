package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.pack.Bytes;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.KeyAgreement;
import javax.security.auth.DestroyFailedException;

/** X25519 on Android. Conscrypt takes only keys of its own making, and so gets copies that cannot be wiped. */
final class ConscryptX25519 {
    /** Android 14 does not know the name X25519. */
    private static final String ALGORITHM = "XDH";

    // What precedes the 32 bytes in the encodings of RFC 8410.
    private static final byte[] PKCS8 = {0x30, 46, 2, 1, 0, 0x30, 5, 6, 3, 43, 101, 110, 4, 34, 4, 32};
    private static final byte[] X509 = {0x30, 42, 0x30, 5, 6, 3, 43, 101, 110, 3, 33, 0};

    private ConscryptX25519() {}

    /** Returns the product, which the caller wipes. */
    static byte[] multiply(byte[] scalar, BigInteger u) throws GeneralSecurityException {
        KeyFactory factory = KeyFactory.getInstance(ALGORITHM, Platform.X25519_PROVIDER);
        KeyAgreement agreement = KeyAgreement.getInstance(ALGORITHM, Platform.X25519_PROVIDER);
        byte[] pkcs8 = Bytes.join(PKCS8, scalar);
        try {
            PrivateKey key = factory.generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
            agreement.init(key);
            key.destroy();
        } catch (DestroyFailedException e) {
            throw new GeneralSecurityException(e);
        } finally {
            Wipe.wipe(pkcs8);
        }
        agreement.doPhase(factory.generatePublic(new X509EncodedKeySpec(x509(u))), true);
        return agreement.generateSecret();
    }

    private static byte[] x509(BigInteger u) {
        byte[] bigEndian = u.toByteArray();
        byte[] encoding = Arrays.copyOf(X509, X509.length + X25519.BYTES);
        for (int i = 0; i < bigEndian.length; i++) {
            encoding[X509.length + i] = bigEndian[bigEndian.length - 1 - i];
        }
        return encoding;
    }
}
