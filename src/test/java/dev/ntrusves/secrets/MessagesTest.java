package dev.ntrusves.secrets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Encapsulation;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.RawKeySpec;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.StoredKeys;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text shows no secret if it is the same for another secret. */
class MessagesTest {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final int FRAMING_BYTES = 24;

    @ParameterizedTest
    @ValueSource(strings = {"ees677ep1", "ees251ep6", "x-ternary", "ntruhps2048677", "ntruhrss701-2017"})
    void twoKeysWithTheSameDamageToTheirFramingGiveNoDifferentNumbers(String set) throws Exception {
        byte[] one = StoredKeys.of(set).bytes("pkcs8");
        byte[] other = EverySet.pair(set).getPrivate().getEncoded();
        int framing = Arrays.mismatch(one, other);
        assertTrue(framing >= FRAMING_BYTES);
        for (int bit = 0; bit < Byte.SIZE * framing; bit++) {
            String first = outcome(Jca.flip(one, bit));
            String second = outcome(Jca.flip(other, bit));
            // A secret that is taken for framing may happen to parse, and then be refused by a later check.
            String numbers = (first + second).replaceAll("PKCS#8|version [12]|\\D", "");
            assertTrue(first.equals(second) || numbers.isEmpty(), first + second);
        }
    }

    @ParameterizedTest
    @FieldSource("dev.ntrusves.support.EverySet#KINDS")
    void damageToASecretIsRefusedInAFewFixedSentences(String set) {
        byte[] pkcs8 = StoredKeys.of(set).bytes("pkcs8");
        Set<String> outcomes = new TreeSet<>();
        for (int bit = Byte.SIZE * pkcs8.length - 1; bit > Byte.SIZE * 64; bit -= pkcs8.length / 10) {
            outcomes.add(outcome(Jca.flip(pkcs8, bit)));
        }
        assertTrue(outcomes.size() <= 6, outcomes::toString);
    }

    @Test
    void objectsThatHoldASecretDoNotPrintIt() throws Exception {
        NtruPrivateKey one = StoredKeys.privateKey("ntruhps2048677");
        NtruPrivateKey other = (NtruPrivateKey) EverySet.pair("ntruhps2048677").getPrivate();
        assertEquals(one.toString(), other.toString());
        Encapsulation sent = NTRU.encapsulate(one.getPublicKey());
        assertEquals(
                Encapsulation.class.getName() + "@" + Integer.toHexString(System.identityHashCode(sent)),
                sent.toString());
        RawKeySpec spec = new RawKeySpec(one.getRaw());
        assertEquals(
                RawKeySpec.class.getName() + "@" + Integer.toHexString(System.identityHashCode(spec)), spec.toString());
    }

    /** Returns all that a log would show of the refusal. */
    private static String outcome(byte[] pkcs8) {
        try {
            return NTRU.decodePrivateKey(pkcs8).toString();
        } catch (InvalidKeySpecException e) {
            StringBuilder chain = new StringBuilder();
            for (Throwable link = e; link != null; link = link.getCause()) {
                chain.append(link).append('\n');
            }
            return chain.toString();
        }
    }
}
