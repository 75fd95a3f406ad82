package dev.ntrusves.bench;

import java.util.function.Supplier;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyGenerationParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyPairGenerator;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEngine;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The NTRUEngine of Bouncy Castle 1.81, whose jar must come before the current release in benchmarks.jar. */
@Fork(value = 1, jvmArgsPrepend = "-Xbootclasspath/a:" + NtruEngineBenchmark.JAR)
public class NtruEngineBenchmark extends WarmBenchmark {
    static final String JAR = "target/peers/bcprov-jdk18on-1.81.jar";

    /** A constant of {@link NTRUEncryptionKeyGenerationParameters}. */
    @Param("APR2011_743_FAST")
    public String set;

    private record Keys(NTRUEngine encryptor, NTRUEngine decryptor) {}

    private Supplier<AsymmetricCipherKeyPair> generator;
    private Inputs<Keys> inputs;

    /** Apart, so that a missing jar is met in {@link #setUp} and not while the benchmark's class is loaded. */
    private static final class Release181 {
        static Supplier<AsymmetricCipherKeyPair> generator(String set) throws ReflectiveOperationException {
            var generator = new NTRUEncryptionKeyPairGenerator();
            generator.init((NTRUEncryptionKeyGenerationParameters)
                    NTRUEncryptionKeyGenerationParameters.class.getField(set).get(null));
            return generator::generateKeyPair;
        }

        static Keys engines(AsymmetricCipherKeyPair pair) {
            Keys keys = new Keys(new NTRUEngine(), new NTRUEngine());
            keys.encryptor.init(true, pair.getPublic());
            keys.decryptor.init(false, pair.getPrivate());
            return keys;
        }
    }

    @Setup
    public void setUp() throws Exception {
        try {
            generator = Release181.generator(set);
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException("NTRUEngine needs " + JAR + ". Run in the project's top folder.", e);
        }
        inputs = Inputs.encrypted(
                () -> Release181.engines(generateKeyPair()),
                () -> Inputs.MESSAGE_BYTES,
                (keys, message) -> keys.encryptor.processBlock(message, 0, message.length),
                (keys, ciphertext) -> keys.decryptor.processBlock(ciphertext, 0, ciphertext.length));
    }

    @Benchmark
    public AsymmetricCipherKeyPair generateKeyPair() {
        return generator.get();
    }

    @Benchmark
    public byte[] encrypt() throws Exception {
        var input = inputs.next();
        return input.keys().encryptor.processBlock(input.message(), 0, input.message().length);
    }

    @Benchmark
    public byte[] decrypt() throws Exception {
        var input = inputs.next();
        return input.keys().decryptor.processBlock(input.ciphertext(), 0, input.ciphertext().length);
    }
}
