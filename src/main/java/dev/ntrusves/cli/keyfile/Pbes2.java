package dev.ntrusves.cli.keyfile;

import static java.util.Map.entry;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Map;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.EncryptionScheme;
import org.bouncycastle.asn1.pkcs.KeyDerivationFunc;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;

/**
 * Password-protected PKCS#8 (RFC 8018), with PBKDF2 and AES-CBC. The JDK's PBES2 is not used: it knows neither AES-192
 * nor every hash, and on JDK 17 it takes only ASCII passwords.
 */
final class Pbes2 {
    private static final int ITERATIONS = 600_000;
    // A file must not be able to ask for hours of work.
    private static final int MAX_ITERATIONS = 10_000_000;
    private static final int SALT_BYTES = 16;
    private static final int IV_BYTES = 16;
    private static final int AES_256_KEY_BYTES = 32;

    private static final Map<ASN1ObjectIdentifier, Integer> KEY_BYTES = Map.of(
            NISTObjectIdentifiers.id_aes128_CBC, 16,
            NISTObjectIdentifiers.id_aes192_CBC, 24,
            NISTObjectIdentifiers.id_aes256_CBC, AES_256_KEY_BYTES);

    private static final Map<ASN1ObjectIdentifier, String> HMACS = Map.ofEntries(
            entry(PKCSObjectIdentifiers.id_hmacWithSHA1, "HmacSHA1"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA224, "HmacSHA224"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA256, "HmacSHA256"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA384, "HmacSHA384"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA512, "HmacSHA512"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA512_224, "HmacSHA512/224"),
            entry(PKCSObjectIdentifiers.id_hmacWithSHA512_256, "HmacSHA512/256"),
            entry(NISTObjectIdentifiers.id_hmacWithSHA3_224, "HmacSHA3-224"),
            entry(NISTObjectIdentifiers.id_hmacWithSHA3_256, "HmacSHA3-256"),
            entry(NISTObjectIdentifiers.id_hmacWithSHA3_384, "HmacSHA3-384"),
            entry(NISTObjectIdentifiers.id_hmacWithSHA3_512, "HmacSHA3-512"));

    private final String hmac;
    private final byte[] salt;
    private final int iterations;
    private final int keyBytes;
    private final byte[] iv;

    /** Malformed parameters end in one of the ASN.1 library's unchecked exceptions. */
    private Pbes2(AlgorithmIdentifier protection) throws Failure {
        if (!PKCSObjectIdentifiers.id_PBES2.equals(protection.getAlgorithm())) {
            throw unsupported("scheme", protection.getAlgorithm());
        }
        PBES2Parameters parameters = PBES2Parameters.getInstance(protection.getParameters());
        KeyDerivationFunc function = parameters.getKeyDerivationFunc();
        if (!PKCSObjectIdentifiers.id_PBKDF2.equals(function.getAlgorithm())) {
            throw unsupported("key derivation", function.getAlgorithm());
        }
        PBKDF2Params derivation = PBKDF2Params.getInstance(function.getParameters());
        EncryptionScheme encryption = parameters.getEncryptionScheme();
        hmac = lookUp(HMACS, "hash", derivation.getPrf().getAlgorithm());
        keyBytes = lookUp(KEY_BYTES, "cipher", encryption.getAlgorithm());
        salt = derivation.getSalt();
        iv = ASN1OctetString.getInstance(encryption.getParameters()).getOctets();
        if (derivation.getIterationCount().compareTo(BigInteger.valueOf(MAX_ITERATIONS)) > 0) {
            throw new Failure("it asks for more than " + MAX_ITERATIONS + " iterations of PBKDF2");
        }
        iterations = derivation.getIterationCount().intValueExact();
        BigInteger stated = derivation.getKeyLength();
        if (iterations < 1 || iv.length != IV_BYTES || (stated != null && stated.intValueExact() != keyBytes)) {
            throw damaged();
        }
    }

    static byte[] encrypt(byte[] pkcs8, char[] password) throws Failure, IOException, GeneralSecurityException {
        AlgorithmIdentifier protection = freshProtection();
        byte[] encrypted =
                new Pbes2(protection).cipher(Cipher.ENCRYPT_MODE, password).doFinal(pkcs8);
        return new EncryptedPrivateKeyInfo(protection, encrypted).getEncoded(ASN1Encoding.DER);
    }

    static byte[] decrypt(byte[] der, char[] password) throws Failure, GeneralSecurityException {
        EncryptedPrivateKeyInfo info;
        Pbes2 scheme;
        try {
            info = EncryptedPrivateKeyInfo.getInstance(der);
            scheme = new Pbes2(info.getEncryptionAlgorithm());
        } catch (RuntimeException e) {
            throw damaged();
        }
        try {
            byte[] pkcs8 = scheme.cipher(Cipher.DECRYPT_MODE, password).doFinal(info.getEncryptedData());
            // One wrong password in 256 gets past the padding.
            if (DerKind.of(pkcs8) != DerKind.PRIVATE_KEY) {
                Wipe.wipe(pkcs8);
                throw new BadPaddingException();
            }
            return pkcs8;
        } catch (BadPaddingException | IllegalBlockSizeException e) {
            throw PasswordSource.rejected(password, "key");
        }
    }

    private static AlgorithmIdentifier freshProtection() {
        byte[] salt = new byte[SALT_BYTES];
        byte[] iv = new byte[IV_BYTES];
        SecureRandom random = new SecureRandom();
        random.nextBytes(salt);
        random.nextBytes(iv);
        AlgorithmIdentifier hash = new AlgorithmIdentifier(PKCSObjectIdentifiers.id_hmacWithSHA256, DERNull.INSTANCE);
        PBKDF2Params derivation = new PBKDF2Params(salt, ITERATIONS, AES_256_KEY_BYTES, hash);
        return new AlgorithmIdentifier(
                PKCSObjectIdentifiers.id_PBES2,
                new PBES2Parameters(
                        new KeyDerivationFunc(PKCSObjectIdentifiers.id_PBKDF2, derivation),
                        new EncryptionScheme(NISTObjectIdentifiers.id_aes256_CBC, new DEROctetString(iv))));
    }

    private Cipher cipher(int mode, char[] password) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        byte[] key = Pbkdf2.derive(hmac, password, salt, iterations, keyBytes);
        try {
            cipher.init(mode, new SecretKeySpec(key, "AES"), new IvParameterSpec(iv));
            return cipher;
        } finally {
            Wipe.wipe(key);
        }
    }

    private static <T> T lookUp(Map<ASN1ObjectIdentifier, T> known, String role, ASN1ObjectIdentifier id)
            throws Failure {
        T value = known.get(id);
        if (value == null) {
            throw unsupported(role, id);
        }
        return value;
    }

    private static Failure unsupported(String role, ASN1ObjectIdentifier id) {
        return new Failure("its protection uses the " + role + " " + id
                + "; only PBES2 with PBKDF2 (SHA-1, SHA-2 or SHA-3) and AES-CBC is read");
    }

    private static Failure damaged() {
        return new Failure("the parameters of its protection are damaged");
    }
}
