package dev.ntrusves.cli;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Password-protected PKCS#8 (RFC 8018). The JDK reads and writes the parameters, derives the key and runs AES. Its
 * all-in-one PBES2 Cipher is not used, because on JDK 17 that takes only ASCII passwords.
 */
final class Pbes2 {
    private static final String SCHEME = "PBEWithHmacSHA256AndAES_256";
    private static final Pattern SCHEME_NAME = Pattern.compile("PBEWith(Hmac.+)AndAES_(\\d+)");
    private static final int ITERATIONS = 600_000;
    // A file must not be able to ask for hours of work.
    private static final int MAX_ITERATIONS = 10_000_000;

    private Pbes2() {}

    static byte[] encrypt(byte[] pkcs8, char[] password) throws Failure, IOException, GeneralSecurityException {
        byte[] salt = new byte[16];
        byte[] iv = new byte[16];
        SecureRandom random = new SecureRandom();
        random.nextBytes(salt);
        random.nextBytes(iv);
        AlgorithmParameters scheme = AlgorithmParameters.getInstance(SCHEME);
        scheme.init(new PBEParameterSpec(salt, ITERATIONS, new IvParameterSpec(iv)));
        // JDK 17 finds the OID only under the family's name.
        AlgorithmParameters family = AlgorithmParameters.getInstance("PBES2");
        family.init(scheme.getEncoded());
        return new EncryptedPrivateKeyInfo(
                        family, cipher(Cipher.ENCRYPT_MODE, family, password).doFinal(pkcs8))
                .getEncoded();
    }

    static byte[] decrypt(byte[] der, char[] password) throws Failure, GeneralSecurityException {
        EncryptedPrivateKeyInfo info;
        try {
            info = new EncryptedPrivateKeyInfo(der);
        } catch (IOException e) {
            throw unsupported();
        }
        try {
            byte[] pkcs8 = cipher(Cipher.DECRYPT_MODE, info.getAlgParameters(), password)
                    .doFinal(info.getEncryptedData());
            // One wrong password in 256 gets past the padding.
            if (Der.outline(pkcs8).isEmpty()) {
                throw new BadPaddingException();
            }
            return pkcs8;
        } catch (BadPaddingException | IllegalBlockSizeException e) {
            throw new Failure("the password is wrong, or the key is damaged");
        }
    }

    private static Cipher cipher(int mode, @Nullable AlgorithmParameters parameters, char[] password)
            throws Failure, GeneralSecurityException {
        // toString is the JDK's only way to tell which hash and key length the parameters name.
        Matcher name = SCHEME_NAME.matcher(String.valueOf(parameters));
        if (parameters == null || !name.matches()) {
            throw unsupported();
        }
        PBEParameterSpec spec = parameters.getParameterSpec(PBEParameterSpec.class);
        int iterations = spec.getIterationCount();
        if (iterations < 1 || iterations > MAX_ITERATIONS) {
            throw new Failure("it asks for " + iterations + " iterations of PBKDF2; the limit is " + MAX_ITERATIONS);
        }
        PBEKeySpec derivation = new PBEKeySpec(password, spec.getSalt(), iterations, Integer.parseInt(name.group(2)));
        byte[] key = SecretKeyFactory.getInstance("PBKDF2With" + name.group(1))
                .generateSecret(derivation)
                .getEncoded();
        derivation.clearPassword();
        Cipher cipher = Cipher.getInstance("AES/CBC/PKCS5Padding");
        cipher.init(mode, new SecretKeySpec(key, "AES"), spec.getParameterSpec());
        Arrays.fill(key, (byte) 0);
        return cipher;
    }

    private static Failure unsupported() {
        return new Failure("its protection is not PBES2 with PBKDF2 and AES-CBC");
    }
}
