package dev.ntrusves.internal.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ntrusves.Encapsulation;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.Ciphertext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeds are expanded with the JDK's ChaCha20, which an administrator can limit or take away. */
class RestrictedJdkIT {
    @ParameterizedTest
    @ValueSource(strings = {"policy", "provider"})
    void theKemWorksWithoutChaCha20(String restriction) throws Exception {
        assertEquals("drawn directly: true, agreed: true", ChildJvm.run(List.of(), RoundTrip.class, restriction));
    }

    /** Under any policy with a limit the JDK asks each key for its bytes to measure them, and then zeroes those. */
    @Test
    void everythingWorksUnderASitesOwnPolicy(@TempDir Path home) throws Exception {
        Path real = Path.of(System.getProperty("java.home"));
        Files.createSymbolicLink(home.resolve("lib"), real.resolve("lib"));
        Path policy = Files.createDirectories(home.resolve("conf/security/policy/site"));
        Files.copy(real.resolve("conf/security/java.security"), home.resolve("conf/security/java.security"));
        Files.writeString(
                policy.resolve("default_local.policy"), "grant { permission javax.crypto.CryptoPermission *, 256; };");
        assertEquals("limit 256", ChildJvm.run(List.of("-Djava.home=" + home), SitePolicy.class));
        Files.delete(home.resolve("lib"));
    }

    static final class SitePolicy {
        private SitePolicy() {}

        public static void main(String[] args) throws GeneralSecurityException {
            Security.setProperty("crypto.policy", "site");
            new RandomnessTest().expandedIsTheChaCha20StreamOfOneSeed();
            for (String set : List.of("ees677ep1", "ees1499ep1", "ntruhps2048677", "ntruhrss1373")) {
                NtruPrivateKey key =
                        (NtruPrivateKey) Ntru.standard().generateKeyPair(set).getPrivate();
                assertNotEquals(key, Ntru.standard().generateKeyPair(set).getPrivate());
                for (Ciphertext.Kind kind : Ciphertext.Kind.of(key)) {
                    Ciphertext made = Ciphertext.make(kind, key, new SecureRandom());
                    for (Multiplication multiplication : kind.multiplications()) {
                        assertArrayEquals(made.content(), made.open(made.bytes(), multiplication, new SecureRandom()));
                    }
                }
            }
            System.out.print("limit " + Cipher.getMaxAllowedKeyLength("ChaCha20"));
        }
    }

    static final class RoundTrip {
        private RoundTrip() {}

        public static void main(String[] args) throws GeneralSecurityException {
            if (args[0].equals("policy")) {
                Security.setProperty("crypto.policy", "limited");
            } else {
                Security.removeProvider("SunJCE");
            }
            Ntru ntru = Ntru.standard();
            KeyPair pair = ntru.generateKeyPair("ntruhps2048677");
            Encapsulation sent = ntru.encapsulate(pair.getPublic());
            boolean agreed = Arrays.equals(sent.secret(), ntru.decapsulate(pair.getPrivate(), sent.ciphertext()));
            System.out.print(
                    "drawn directly: " + !(Randomness.expanded(null) instanceof KeyStream) + ", agreed: " + agreed);
        }
    }
}
