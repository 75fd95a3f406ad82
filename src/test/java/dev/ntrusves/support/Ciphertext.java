package dev.ntrusves.support;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static javax.crypto.Cipher.UNWRAP_MODE;
import static javax.crypto.Cipher.WRAP_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.DecapsulateException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.pqc.crypto.ntru.NTRUKEMExtractor;
import org.bouncycastle.pqc.crypto.ntru.NTRUParameters;
import org.bouncycastle.pqc.crypto.ntru.NTRUPrivateKeyParameters;

/** A valid ciphertext of any of the provider's services, with the key that opens it and what it holds. */
public record Ciphertext(Kind kind, NtruPrivateKey key, byte[] bytes, byte[] content) {
    private static final int CONTENT_BYTES = 16;
    private static final int REJECTION_KEY_BYTES = 32;

    public enum Kind {
        BLOCK,
        ENCAPSULATION,
        MESSAGE,
        WRAPPED_KEY;

        /** Returns the kinds that a key can make or open, the bare one first. */
        public static List<Kind> of(Key key) {
            return List.of(key.getAlgorithm().equals("NTRU") ? ENCAPSULATION : BLOCK, MESSAGE, WRAPPED_KEY);
        }

        public List<Multiplication> multiplications() {
            return this == BLOCK ? List.of(Multiplication.values()) : List.of(Multiplication.CONSTANT_TIME);
        }
    }

    /** Makes the same ciphertext in every run, for the set's shared key. */
    public static Ciphertext of(Kind kind, String set) throws GeneralSecurityException {
        return make(kind, (NtruPrivateKey) EverySet.pair(set).getPrivate(), new SeededRandom(set + kind));
    }

    public static Ciphertext make(Kind kind, NtruPrivateKey key, SecureRandom random) throws GeneralSecurityException {
        PublicKey to = key.getPublicKey();
        if (kind == Kind.ENCAPSULATION) {
            KEM.Encapsulated sent = kem().newEncapsulator(to, random).encapsulate();
            return new Ciphertext(kind, key, sent.encapsulation(), sent.key().getEncoded());
        }
        byte[] content = new SeededRandom("content").bytes(CONTENT_BYTES);
        boolean wrapping = kind == Kind.WRAPPED_KEY;
        Cipher cipher = cipher(kind, key);
        cipher.init(wrapping ? WRAP_MODE : ENCRYPT_MODE, to, random);
        byte[] bytes = wrapping ? cipher.wrap(new SecretKeySpec(content, "AES")) : cipher.doFinal(content);
        return new Ciphertext(kind, key, bytes, content);
    }

    public byte[] open() throws GeneralSecurityException {
        return open(bytes, Multiplication.CONSTANT_TIME, new SeededRandom("open"));
    }

    /** Opens any bytes as this kind. Only a block heeds the multiplication. */
    public byte[] open(byte[] input, Multiplication multiplication, SecureRandom random)
            throws GeneralSecurityException {
        if (kind == Kind.ENCAPSULATION) {
            return kem().newDecapsulator(key).decapsulate(input).getEncoded();
        }
        Cipher cipher = cipher(kind, key);
        if (kind == Kind.WRAPPED_KEY) {
            cipher.init(UNWRAP_MODE, key, random);
            return cipher.unwrap(input, "AES", Cipher.SECRET_KEY).getEncoded();
        }
        cipher.init(DECRYPT_MODE, key, kind == Kind.BLOCK ? multiplication : null, random);
        return cipher.doFinal(input);
    }

    /** Checks that bytes other than {@link #bytes} meet exactly the documented refusal. */
    public void assertRefuses(byte[] other, Multiplication multiplication) throws GeneralSecurityException {
        SecureRandom random = new SeededRandom("refuse");
        boolean rightLength = other.length == bytes.length;
        if (kind == Kind.ENCAPSULATION
                && rightLength
                && !key.getParameterSet().name().endsWith("-2017")) {
            byte[] secret = open(other, multiplication, random);
            assertFalse(Arrays.equals(content, secret), "a second ciphertext gave the same secret");
            if (PlainComposite.SETS.contains(key.getParameterSet().name())) {
                assertArrayEquals(PlainComposite.decapsulate(key, other), secret);
            } else if (!Arrays.equals(rejectionSecret(other), secret)) {
                assertArrayEquals(hrssSecret(other), secret);
            }
            return;
        }
        Exception refusal = assertThrows(GeneralSecurityException.class, () -> open(other, multiplication, random));
        assertEquals(
                switch (kind) {
                    case BLOCK -> rightLength ? BadPaddingException.class : IllegalBlockSizeException.class;
                    case ENCAPSULATION -> DecapsulateException.class;
                    case MESSAGE -> AEADBadTagException.class;
                    case WRAPPED_KEY -> InvalidKeyException.class;
                },
                refusal.getClass());
        if (rightLength) {
            assertEquals(kind == Kind.WRAPPED_KEY ? "Unwrapping failed" : "Decryption failed", refusal.getMessage());
            assertNull(refusal.getCause());
        }
    }

    @Override
    public String toString() {
        return kind + " of " + key.getParameterSet();
    }

    /** As the round-3 specification has it, by the JDK's SHA-3. */
    private byte[] rejectionSecret(byte[] encapsulation) throws GeneralSecurityException {
        byte[] raw = key.getRaw();
        MessageDigest sha3 = MessageDigest.getInstance("SHA3-256");
        sha3.update(raw, raw.length - REJECTION_KEY_BYTES, REJECTION_KEY_BYTES);
        return sha3.digest(encapsulation);
    }

    /**
     * Every ternary m is a message in HRSS, so a small change to c can give the honest encapsulation of another m,
     * whose secret is unrelated. Bouncy Castle is the judge of those.
     */
    private byte[] hrssSecret(byte[] encapsulation) {
        NTRUParameters set = switch (key.getParameterSet().name()) {
            case "ntruhrss701" -> NTRUParameters.ntruhrss701;
            case "ntruhrss1373" -> NTRUParameters.ntruhrss1373;
            default -> throw new AssertionError("not the rejection secret");
        };
        return new NTRUKEMExtractor(new NTRUPrivateKeyParameters(set, key.getRaw())).extractSecret(encapsulation);
    }

    private static Cipher cipher(Kind kind, Key key) throws GeneralSecurityException {
        return Cipher.getInstance(kind == Kind.MESSAGE ? "NTRUwithAES-GCM" : key.getAlgorithm(), EverySet.PROVIDER);
    }

    private static KEM kem() throws GeneralSecurityException {
        return KEM.getInstance("NTRU", EverySet.PROVIDER);
    }
}
