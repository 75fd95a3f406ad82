package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.openjdk.jmh.annotations.Param;

/** The NTRU KEM of the current Bouncy Castle. */
public class BouncyCastleBenchmark extends JcaKemBenchmark {
    @Param("ntruhps2048677")
    public String set;

    @Override
    KeyPairGenerator generator(SecureRandom source) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", new BouncyCastlePQCProvider());
        generator.initialize(new NamedParameterSpec(set), source == null ? new SecureRandom() : source);
        return generator;
    }

    @Override
    String algorithm() {
        return "NTRU";
    }
}
