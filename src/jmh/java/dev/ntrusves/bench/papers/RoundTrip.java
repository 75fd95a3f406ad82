package dev.ntrusves.bench.papers;

import dev.ntrusves.NtruProvider;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.Cipher;

/** The program that {@link Device} squeezes. It is a single class, so that it runs without the benchmarks' jar. */
public final class RoundTrip {
    private RoundTrip() {}

    /** For each set named: makes a key pair, encodes and decodes it, and sends a message. Prints the live heap. */
    public static void main(String[] sets) throws GeneralSecurityException {
        for (String set : sets) {
            Security.addProvider(new NtruProvider());
            KeyPair pair = KeyPairGenerator.getInstance(set).generateKeyPair();
            KeyFactory factory = KeyFactory.getInstance(set);
            byte[] message = new byte[64];
            Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM");
            cipher.init(
                    Cipher.ENCRYPT_MODE,
                    factory.generatePublic(
                            new X509EncodedKeySpec(pair.getPublic().getEncoded())));
            byte[] sealed = cipher.doFinal(message);
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    factory.generatePrivate(
                            new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
            if (!Arrays.equals(message, cipher.doFinal(sealed))) {
                throw new IllegalStateException("The round trip failed");
            }
        }
        // The serial collector leaves dead objects in place in three full collections out of four.
        Runtime runtime = Runtime.getRuntime();
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            runtime.gc();
            least = Math.min(least, runtime.totalMemory() - runtime.freeMemory());
        }
        System.out.println(least);
    }
}
