package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Any provider's KEM. The methods named {@code Once} decode a key and look up the KEM; the others reuse both. */
public abstract class JcaKemBenchmark extends WarmBenchmark {
    /** The random source that the caller hands over. */
    public enum Source {
        /** None, so that the provider uses its own. */
        NONE,
        /** {@code new SecureRandom()}. */
        PLATFORM,
        DRBG
    }

    @Param("NONE")
    public Source random;

    private record Keys(KEM.Encapsulator encapsulator, KEM.Decapsulator decapsulator, EncodedKeys encoded) {}

    private SecureRandom source;
    private KeyPairGenerator generator;
    private final Inputs<Keys> inputs = new Inputs<>();

    /** Installs the provider and returns its generator. The source may be null. */
    abstract KeyPairGenerator generator(SecureRandom source) throws Exception;

    /** The name of the provider's KEM and KeyFactory. */
    abstract String algorithm();

    @Setup
    public void setUp() throws Exception {
        source = switch (random) {
            case NONE -> null;
            case PLATFORM -> new SecureRandom();
            case DRBG -> SecureRandom.getInstance("DRBG");
        };
        generator = generator(source);
        List<Keys> all = Inputs.keys(this::newKeys);
        for (int i = 0; i < Inputs.MESSAGES; i++) {
            Keys keys = all.get(i % all.size());
            KEM.Encapsulated sent = keys.encapsulator.encapsulate();
            inputs.add(
                    new Inputs.Input<>(keys, sent.key().getEncoded(), sent.encapsulation()),
                    (receiver, ciphertext) ->
                            receiver.decapsulator.decapsulate(ciphertext).getEncoded());
        }
    }

    @Benchmark
    public KeyPair generateKeyPair() {
        return generator.generateKeyPair();
    }

    @Benchmark
    public KEM.Encapsulated encapsulate() {
        return inputs.next().keys().encapsulator.encapsulate();
    }

    @Benchmark
    public SecretKey decapsulate() throws GeneralSecurityException {
        var input = inputs.next();
        return input.keys().decapsulator.decapsulate(input.ciphertext());
    }

    @Benchmark
    public SecretKey roundTrip() throws GeneralSecurityException {
        Keys keys = inputs.next().keys();
        return keys.decapsulator.decapsulate(keys.encapsulator.encapsulate().encapsulation());
    }

    @Benchmark
    public KEM.Encapsulated encapsulateOnce() throws GeneralSecurityException {
        return kem().newEncapsulator(inputs.next().keys().encoded.decodePublic(), source)
                .encapsulate();
    }

    @Benchmark
    public SecretKey decapsulateOnce() throws GeneralSecurityException {
        var input = inputs.next();
        return kem().newDecapsulator(input.keys().encoded.decodePrivate()).decapsulate(input.ciphertext());
    }

    private Keys newKeys() throws GeneralSecurityException {
        KeyPair pair = generator.generateKeyPair();
        return new Keys(
                kem().newEncapsulator(pair.getPublic(), source),
                kem().newDecapsulator(pair.getPrivate()),
                new EncodedKeys(KeyFactory.getInstance(algorithm(), generator.getProvider()), pair));
    }

    private KEM kem() throws GeneralSecurityException {
        return KEM.getInstance(algorithm(), generator.getProvider());
    }
}
