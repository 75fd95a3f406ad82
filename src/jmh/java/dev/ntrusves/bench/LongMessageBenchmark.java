package dev.ntrusves.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * NTRUwithAES-GCM, and the JDK's AES-256-GCM alone, with one {@code init} and one {@code doFinal} for each message. The
 * heap is fixed, since the page faults of a growing one would swamp both.
 */
@Fork(
        value = 1,
        jvmArgsPrepend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class LongMessageBenchmark extends WarmBenchmark {
    public static final String WITH_NTRU = "NTRUwithAES-GCM";
    public static final String AES_ALONE = "AES/GCM/NoPadding";

    @Param({WITH_NTRU, AES_ALONE})
    public String algorithm;

    @Param("ntruhps2048677")
    public String set;

    @Param({"1024", "67108864"})
    public int messageBytes;

    private final SecretKey aesKey = new SecretKeySpec(new byte[32], "AES");
    private KeyPair pair;
    private Cipher cipher;
    private byte[] message;
    private byte[] sealed;
    private long nonce;

    @Setup
    public void setUp() throws IOException, GeneralSecurityException {
        Providers.install(set);
        pair = KeyPairGenerator.getInstance(set).generateKeyPair();
        cipher = Cipher.getInstance(algorithm);
        message = new byte[messageBytes];
        // The JDK's AES-GCM is many times slower until C2 compiles it, which takes many calls, not many bytes. It must
        // have met the long message by then, or that would undo the compilation.
        byte[] piece = new byte[1 << 13];
        for (int round = 0; round < 3; round++) {
            roundTrip(message);
            for (int call = 0; call < 20_000; call++) {
                roundTrip(piece);
            }
        }
        sealed = init(Cipher.ENCRYPT_MODE, 0).doFinal(message);
    }

    @Benchmark
    public byte[] encrypt() throws GeneralSecurityException {
        return init(Cipher.ENCRYPT_MODE, ++nonce).doFinal(message);
    }

    @Benchmark
    public byte[] decrypt() throws GeneralSecurityException {
        return init(Cipher.DECRYPT_MODE, 0).doFinal(sealed);
    }

    private void roundTrip(byte[] plaintext) throws GeneralSecurityException {
        byte[] ciphertext = init(Cipher.ENCRYPT_MODE, ++nonce).doFinal(plaintext);
        init(Cipher.DECRYPT_MODE, nonce).doFinal(ciphertext);
    }

    private Cipher init(int mode, long counter) throws GeneralSecurityException {
        if (algorithm.equals(AES_ALONE)) {
            cipher.init(
                    mode,
                    aesKey,
                    new GCMParameterSpec(
                            128, ByteBuffer.allocate(12).putLong(counter).array()));
        } else {
            cipher.init(mode, mode == Cipher.ENCRYPT_MODE ? pair.getPublic() : pair.getPrivate());
        }
        return cipher;
    }
}
