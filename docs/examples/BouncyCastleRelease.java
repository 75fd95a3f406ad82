import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** Recovers the keys that a release of Bouncy Castle made or wrapped with the NTRU KEM. See docs/migration.md. */
public enum BouncyCastleRelease {
    V1_72_TO_1_76,
    V1_77_TO_1_86,
    V1_87;

    /** Returns the AES key that its KeyGenerator made. Under the wrong release the key is wrong, and nothing fails. */
    public SecretKey aesKey(NtruPrivateKey key, byte[] encapsulation) throws GeneralSecurityException {
        int length = secretBytes(key);
        byte[] secret = Ntru.standard().decapsulate(key, encapsulation);
        try {
            if (this == V1_87) {
                MessageDigest kdf = MessageDigest.getInstance("SHA-256");
                kdf.update(new byte[] {0, 0, 0, 1});
                kdf.update(secret);
                kdf.digest(secret, 0, secret.length);
            }
            return new SecretKeySpec(secret, 0, length, "AES");
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** Returns the key that its Cipher wrapped, which is stored as an encapsulation followed by AES-KWP. */
    public SecretKey unwrap(NtruPrivateKey key, byte[] wrapped, String algorithm) throws GeneralSecurityException {
        int length = secretBytes(key);
        int split = key.getParameterSet().ciphertextBytes();
        if (wrapped.length < split + 16) {
            throw new InvalidKeyException("A wrapped key has at least " + (split + 16) + " bytes in this set");
        }
        byte[] secret = Ntru.standard().decapsulate(key, Arrays.copyOf(wrapped, split));
        try {
            Cipher kwp = Cipher.getInstance("AES/KWP/NoPadding", "SunJCE");
            kwp.init(Cipher.UNWRAP_MODE, new SecretKeySpec(secret, 0, length, "AES"));
            byte[] rest = Arrays.copyOfRange(wrapped, split, wrapped.length);
            return (SecretKey) kwp.unwrap(rest, algorithm, Cipher.SECRET_KEY);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** Returns how much of the KEM's secret the release used. */
    private int secretBytes(NtruPrivateKey key) throws InvalidKeyException {
        if (this != V1_72_TO_1_76) {
            return 32;
        }
        String set = key.getParameterSet().name();
        return switch (set) {
            case "ntruhps2048509" -> 16;
            case "ntruhps2048677", "ntruhrss701" -> 24;
            case "ntruhps4096821" -> 32;
            default -> throw new InvalidKeyException("Bouncy Castle 1.72 to 1.76 did not have " + set);
        };
    }
}
