import dev.ntrusves.NtruProvider;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.Cipher;

/** Makes a key pair, saves it, loads it again, and encrypts and decrypts one message. */
public class QuickStart {
    public static void main(String[] args) throws Exception {
        Security.addProvider(new NtruProvider());

        // The parameter set for new work. It joins NTRU with X25519, so an attacker must break both.
        String set = "ntruhps2048677x25519";
        KeyPair pair = KeyPairGenerator.getInstance(set).generateKeyPair();

        // Save the keys as X.509 and PKCS#8. A temporary file is readable by its owner alone.
        Path publicFile = Files.write(
                Files.createTempFile("ntru", ".pub"), pair.getPublic().getEncoded());
        Path privateFile = Files.write(
                Files.createTempFile("ntru", ".key"), pair.getPrivate().getEncoded());

        KeyFactory factory = KeyFactory.getInstance(set);
        PublicKey publicKey = factory.generatePublic(new X509EncodedKeySpec(Files.readAllBytes(publicFile)));
        PrivateKey privateKey = factory.generatePrivate(new PKCS8EncodedKeySpec(Files.readAllBytes(privateFile)));
        Files.delete(publicFile);
        Files.delete(privateFile);
        System.out.println("Saved and loaded: " + publicKey);

        // This Cipher makes a fresh AES key for each message, so there is no nonce to manage.
        Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM");
        cipher.init(Cipher.ENCRYPT_MODE, publicKey);
        byte[] ciphertext = cipher.doFinal("Hello, NTRU".getBytes(StandardCharsets.UTF_8));
        System.out.println("Ciphertext: " + ciphertext.length + " bytes");

        cipher.init(Cipher.DECRYPT_MODE, privateKey);
        System.out.println("Decrypted: " + new String(cipher.doFinal(ciphertext), StandardCharsets.UTF_8));
    }
}
