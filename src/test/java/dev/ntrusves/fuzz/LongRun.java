package dev.ntrusves.fuzz;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.EverySet;
import java.security.GeneralSecurityException;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Looks for a decryption failure, with fresh randomness: {@code mvn test -Dtest=LongRun}. */
class LongRun {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final Set<String> DEFAULTS = Set.of("ees677ep1", "ntruhps2048677");
    private static final int TRIPS_PER_KEY = 100;

    @ParameterizedTest
    @FieldSource("dev.ntrusves.support.EverySet#SETS")
    void everyRoundTripSucceeds(ParameterSet set) throws GeneralSecurityException {
        int trips = DEFAULTS.contains(set.name()) ? 1_000_000 : 10_000;
        NtruPrivateKey key = (NtruPrivateKey) EverySet.pair(set.name()).getPrivate();
        for (int turn = 0; turn < trips; turn++) {
            if (turn % TRIPS_PER_KEY == 0 && set.canGenerate()) {
                key = NTRU.decodePrivateKey(
                        NTRU.generateKeyPair(set.name()).getPrivate().getEncoded());
            }
            RoundTrip.check(NTRU, key, turn);
        }
    }
}
