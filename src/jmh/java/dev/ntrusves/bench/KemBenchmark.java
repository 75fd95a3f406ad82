package dev.ntrusves.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import org.openjdk.jmh.annotations.Param;

/** Our KEM through the JCA. */
public class KemBenchmark extends JcaKemBenchmark {
    @Param("ntruhps2048677")
    public String set;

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
