package dev.ntrusves.bench;

import dev.ntrusves.spec.Multiplication;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Random;
import javax.crypto.Cipher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** SVES through the JCA. The methods named {@code Once} decode a key and look up a Cipher; the others reuse both. */
public class SvesBenchmark extends WarmBenchmark {
    /** The value of {@link #messageBytes} that stands for random lengths. */
    public static final int ANY_LENGTH = 0;

    @Param("ees677ep1")
    public String set;

    @Param("CONSTANT_TIME")
    public Multiplication method;

    @Param("" + Inputs.MESSAGE_BYTES)
    public int messageBytes;

    private record Keys(Cipher encryptor, Cipher decryptor, EncodedKeys encoded) {}

    private KeyPairGenerator generator;
    private Inputs<Keys> inputs;

    @Setup
    public void setUp() throws Exception {
        int longest = Providers.install(set).maxMessageBytes();
        generator = KeyPairGenerator.getInstance(set);
        Random random = new Random(1);
        inputs = Inputs.encrypted(
                this::newKeys,
                () -> messageBytes == ANY_LENGTH ? 1 + random.nextInt(longest) : messageBytes,
                (keys, message) -> keys.encryptor.doFinal(message),
                (keys, ciphertext) -> keys.decryptor.doFinal(ciphertext));
    }

    @Benchmark
    public KeyPair generateKeyPair() {
        return generator.generateKeyPair();
    }

    @Benchmark
    public byte[] encrypt() throws GeneralSecurityException {
        var input = inputs.next();
        return input.keys().encryptor.doFinal(input.message());
    }

    @Benchmark
    public byte[] decrypt() throws GeneralSecurityException {
        var input = inputs.next();
        return input.keys().decryptor.doFinal(input.ciphertext());
    }

    @Benchmark
    public byte[] roundTrip() throws GeneralSecurityException {
        var input = inputs.next();
        return input.keys().decryptor.doFinal(input.keys().encryptor.doFinal(input.message()));
    }

    @Benchmark
    public byte[] encryptOnce() throws GeneralSecurityException {
        var input = inputs.next();
        return cipher(Cipher.ENCRYPT_MODE, input.keys().encoded.decodePublic()).doFinal(input.message());
    }

    @Benchmark
    public byte[] decryptOnce() throws GeneralSecurityException {
        var input = inputs.next();
        return cipher(Cipher.DECRYPT_MODE, input.keys().encoded.decodePrivate()).doFinal(input.ciphertext());
    }

    private Keys newKeys() throws GeneralSecurityException {
        KeyPair pair = generator.generateKeyPair();
        return new Keys(
                cipher(Cipher.ENCRYPT_MODE, pair.getPublic()),
                cipher(Cipher.DECRYPT_MODE, pair.getPrivate()),
                new EncodedKeys(KeyFactory.getInstance("NTRUSVES"), pair));
    }

    private Cipher cipher(int mode, Key key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("NTRUSVES");
        cipher.init(mode, key, method);
        return cipher;
    }
}
