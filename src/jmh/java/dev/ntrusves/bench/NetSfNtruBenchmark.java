package dev.ntrusves.bench;

import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.EncryptionPublicKey;
import net.sf.ntru.encrypt.NtruEncrypt;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** net.sf.ntru, which has no provider, makes its own SecureRandom and needs the whole pair to decrypt. */
public class NetSfNtruBenchmark extends WarmBenchmark {
    /** A constant of {@link EncryptionParameters}. */
    @Param("APR2011_743_FAST")
    public String set;

    private record Keys(EncryptionKeyPair pair, byte[] encodedPublic, byte[] encodedPair) {
        Keys(EncryptionKeyPair pair) {
            this(pair, pair.getPublic().getEncoded(), pair.getEncoded());
        }
    }

    private NtruEncrypt ntru;
    private Inputs<Keys> inputs;

    @Setup
    public void setUp() throws Exception {
        ntru = new NtruEncrypt(
                (EncryptionParameters) EncryptionParameters.class.getField(set).get(null));
        inputs = Inputs.encrypted(
                () -> new Keys(generateKeyPair()),
                () -> Inputs.MESSAGE_BYTES,
                (keys, message) -> ntru.encrypt(message, keys.pair.getPublic()),
                (keys, ciphertext) -> ntru.decrypt(ciphertext, keys.pair));
    }

    @Benchmark
    public EncryptionKeyPair generateKeyPair() {
        return ntru.generateKeyPairSingleThread();
    }

    @Benchmark
    public EncryptionKeyPair generateKeyPairInTwoThreads() {
        return ntru.generateKeyPair();
    }

    @Benchmark
    public byte[] encrypt() {
        var input = inputs.next();
        return ntru.encrypt(input.message(), input.keys().pair.getPublic());
    }

    @Benchmark
    public byte[] decrypt() {
        var input = inputs.next();
        return ntru.decrypt(input.ciphertext(), input.keys().pair);
    }

    @Benchmark
    public byte[] encryptOnce() {
        var input = inputs.next();
        return ntru.encrypt(input.message(), new EncryptionPublicKey(input.keys().encodedPublic));
    }

    @Benchmark
    public byte[] decryptOnce() {
        var input = inputs.next();
        return ntru.decrypt(input.ciphertext(), new EncryptionKeyPair(input.keys().encodedPair));
    }
}
