package dev.ntrusves.internal.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.Encapsulation;
import dev.ntrusves.Ntru;
import dev.ntrusves.support.ChildJvm;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeds are expanded with the JDK's ChaCha20, which an administrator can take away in two ways. */
class RestrictedJdkIT {
    @ParameterizedTest
    @ValueSource(strings = {"policy", "provider"})
    void theKemWorksWithoutChaCha20(String restriction) throws Exception {
        assertEquals("drawn directly: true, agreed: true", ChildJvm.run(List.of(), RoundTrip.class, restriction));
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
            System.out.print("drawn directly: " + Randomness.expanded(null).isReproducible() + ", agreed: " + agreed);
        }
    }
}
