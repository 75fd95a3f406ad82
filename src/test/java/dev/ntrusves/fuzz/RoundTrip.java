package dev.ntrusves.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.Encapsulation;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.util.SplittableRandom;

/** One encryption and decryption, or one encapsulation and decapsulation, with fresh randomness. */
final class RoundTrip {
    private RoundTrip() {}

    /** The turn chooses the message, whose length goes down from the longest and begins again. */
    static void check(Ntru ntru, NtruPrivateKey key, int turn) throws GeneralSecurityException {
        if (key.getAlgorithm().equals("NTRU")) {
            Encapsulation sent = ntru.encapsulate(key.getPublicKey());
            assertArrayEquals(sent.secret(), ntru.decapsulate(key, sent.ciphertext()));
        } else {
            int longest = key.getParameterSet().maxMessageBytes();
            byte[] message = new byte[longest - turn % (longest + 1)];
            new SplittableRandom(turn).nextBytes(message);
            assertArrayEquals(message, ntru.decrypt(key, ntru.encrypt(key.getPublicKey(), message)));
        }
    }
}
