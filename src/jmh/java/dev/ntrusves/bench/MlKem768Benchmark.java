package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Security;
import java.security.spec.NamedParameterSpec;

/** The JDK's ML-KEM-768. */
public class MlKem768Benchmark extends JcaKemBenchmark {
    @Override
    KeyPairGenerator generator(SecureRandom source) throws GeneralSecurityException {
        if (Security.getProviders("KEM.ML-KEM") == null) {
            throw new IllegalStateException("This JDK has no ML-KEM. Run the benchmark on JDK 25.");
        }
        KeyPairGenerator generator = KeyPairGenerator.getInstance("ML-KEM");
        generator.initialize(new NamedParameterSpec("ML-KEM-768"), source);
        return generator;
    }

    @Override
    String algorithm() {
        return "ML-KEM";
    }
}
