package example;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruKey;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;

/** Has Bouncy Castle wrap a secret for one of our keys, and unwraps it. */
public final class Consumer {
    private Consumer() {}

    public static void main(String[] args) throws Exception {
        Security.addProvider(new BouncyCastlePQCProvider());
        Security.addProvider(new NtruProvider());
        KeyPair pair = KeyPairGenerator.getInstance("NTRU", "NTRU").generateKeyPair();
        X509EncodedKeySpec encoded = new X509EncodedKeySpec(pair.getPublic().getEncoded());
        PublicKey theirs = KeyFactory.getInstance("NTRU", "BCPQC").generatePublic(encoded);
        SecretKey secret = KeyGenerator.getInstance("AES").generateKey();

        Cipher wrapper = Cipher.getInstance("NTRU", "BCPQC");
        wrapper.init(Cipher.WRAP_MODE, theirs);
        Cipher unwrapper = Cipher.getInstance("NTRU", "NTRU");
        unwrapper.init(Cipher.UNWRAP_MODE, pair.getPrivate());
        if (!secret.equals(unwrapper.unwrap(wrapper.wrap(secret), "AES", Cipher.SECRET_KEY))) {
            throw new AssertionError("The unwrapped key differs");
        }
        String set = ((NtruKey) pair.getPublic()).getParameterSet().name();
        System.out.println(set + " works in " + NtruProvider.class.getModule());
    }
}
