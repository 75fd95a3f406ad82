package dev.ntrusves.bench.libraries;

import dev.ntrusves.NtruProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.spec.NamedParameterSpec;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;

/** An implementation and a way of calling it. Unless the name says so, the caller hands over no random source. */
public enum Contestant {
    OURS,
    OURS_WITH_SECURE_RANDOM,
    OURS_WITH_DRBG,
    OURS_DIRECT,
    OURS_WRAP,
    BC_KEM,
    BC_KEM_WITH_DRBG,
    BC_WRAP,
    BC_ENGINE,
    NET_SF_NTRU,
    NET_SF_NTRU_THREADED,
    ML_KEM;

    static final String KEM = "NTRU";
    private static final String SVES = "NTRUSVES";

    public static boolean isKem(String set) {
        return set.startsWith("ntru");
    }

    /** {@code set} is our name for the set, whoever the contestant is. */
    Library<?, ?> open(String set) throws GeneralSecurityException, ReflectiveOperationException {
        String algorithm = isKem(set) ? KEM : SVES;
        return switch (this) {
            case OURS -> isKem(set) ? new JcaKem(KEM, ours(set), null) : new JcaCipher(SVES, ours(set));
            case OURS_WITH_SECURE_RANDOM -> oursWith(set, new SecureRandom());
            case OURS_WITH_DRBG -> oursWith(set, SecureRandom.getInstance("DRBG"));
            case OURS_DIRECT -> new Direct(algorithm, ours(set));
            case OURS_WRAP -> new JcaWrap(algorithm, ours(set));
            case BC_KEM -> new JcaKem(KEM, bouncyCastle(set), null);
            case BC_KEM_WITH_DRBG -> new JcaKem(KEM, bouncyCastle(set), SecureRandom.getInstance("DRBG"));
            case BC_WRAP -> new JcaWrap(KEM, bouncyCastle(set));
            case BC_ENGINE -> new BcEngine(PeerSet.beside(set).orElseThrow());
            case NET_SF_NTRU -> new NetSfNtru(PeerSet.beside(set).orElseThrow(), false);
            case NET_SF_NTRU_THREADED -> new NetSfNtru(PeerSet.beside(set).orElseThrow(), true);
            case ML_KEM -> new JcaKem("ML-KEM", KeyPairGenerator.getInstance("ML-KEM-768"), null);
        };
    }

    /** Installs our provider. The generator is left uninitialised, since initialising hands it a random source. */
    static KeyPairGenerator ours(String set) throws GeneralSecurityException {
        Security.addProvider(new NtruProvider());
        return KeyPairGenerator.getInstance(set);
    }

    private static Library<?, ?> oursWith(String set, SecureRandom random) throws GeneralSecurityException {
        KeyPairGenerator generator = ours(set);
        generator.initialize(new NamedParameterSpec(set), random);
        return new JcaKem(KEM, generator, random);
    }

    private static KeyPairGenerator bouncyCastle(String set) throws GeneralSecurityException {
        Security.addProvider(BouncyCastle.provider());
        KeyPairGenerator generator = KeyPairGenerator.getInstance(KEM);
        generator.initialize(new NamedParameterSpec(set));
        return generator;
    }

    /** Apart, so that the verifier does not load Bouncy Castle for a contestant that has no use for it. */
    private static final class BouncyCastle {
        static Provider provider() {
            return new BouncyCastlePQCProvider();
        }
    }
}
