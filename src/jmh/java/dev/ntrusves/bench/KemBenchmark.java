package dev.ntrusves.bench;

import dev.ntrusves.Ntru;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Our KEM through the JCA. */
public class KemBenchmark extends JcaKemBenchmark {
    @Param("ntruhps2048677")
    public String set;

    private final Ntru ntru = Ntru.standard();
    private final byte[] seed = new byte[32];

    /** This is how a composite set makes its NTRU half. The JCA has no part in it. */
    @Benchmark
    public KeyPair keyPairFromSeed() throws GeneralSecurityException {
        seed[0]++;
        return ntru.keyPairFromSeed(set, seed);
    }

    @Override
    KeyPairGenerator generator(SecureRandom source) throws IOException, GeneralSecurityException {
        Providers.install(set);
        KeyPairGenerator generator = KeyPairGenerator.getInstance(set);
        if (source != null) {
            generator.initialize(new NamedParameterSpec(set), source);
        }
        return generator;
    }

    @Override
    String algorithm() {
        return "NTRU";
    }
}
