package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.List;
import javax.crypto.Cipher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The JDK's RSA with OAEP and e = 65537, on a Cipher that is reused. */
public class RsaBenchmark extends WarmBenchmark {
    /** Few, since the largest key takes a good part of a second to check each. */
    private static final int MESSAGES = 2;

    /** One of 1024, 2048, 3072, 4096, 7680 and 15360. */
    @Param("2048")
    public int bits;

    @Param("32")
    public int messageBytes;

    private KeyPairGenerator generator;
    private Cipher encryptor;
    private Cipher decryptor;
    private Inputs<KeyPair> inputs;

    @Setup
    public void setUp() throws Exception {
        generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(bits);
        KeyPair pair = RsaKeys.pair(bits);
        encryptor = Cipher.getInstance("RSA/ECB/OAEPPadding");
        encryptor.init(Cipher.ENCRYPT_MODE, pair.getPublic());
        decryptor = Cipher.getInstance("RSA/ECB/OAEPPadding");
        decryptor.init(Cipher.DECRYPT_MODE, pair.getPrivate());
        inputs = Inputs.encrypted(
                List.of(pair),
                MESSAGES,
                () -> messageBytes,
                (keys, message) -> encryptor.doFinal(message),
                (keys, ciphertext) -> decryptor.doFinal(ciphertext));
    }

    @Benchmark
    public KeyPair generateKeyPair() {
        return generator.generateKeyPair();
    }

    @Benchmark
    public byte[] encrypt() throws GeneralSecurityException {
        return encryptor.doFinal(inputs.next().message());
    }

    @Benchmark
    public byte[] decrypt() throws GeneralSecurityException {
        return decryptor.doFinal(inputs.next().ciphertext());
    }
}
