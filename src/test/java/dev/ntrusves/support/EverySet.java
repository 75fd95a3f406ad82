package dev.ntrusves.support;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Key pairs of all the built-in sets, those that cannot be generated included, and of two sets of a user's own. */
public final class EverySet {
    public static final NtruProvider PROVIDER =
            new NtruProvider().configure(Resources.path("/stored/sets").toString());
    public static final List<ParameterSet> SETS = PROVIDER.parameterSets();

    /** One set for each form of key, family of scheme and shape of private polynomial. */
    public static final List<String> KINDS = List.of(
            "ees677ep1",
            "ees401ep2",
            "ees251ep6",
            "ees251ep7",
            "bc-APR2011_439",
            "bc-APR2011_439_FAST",
            "sf-APR2011_439_FAST",
            "x-binary",
            "x-ternary",
            "ntruhps2048677",
            "ntruhrss701",
            "ntruhrss701-2017",
            "ntruhps2048677x25519");

    private static final Map<String, KeyPair> PAIRS = new ConcurrentHashMap<>();

    private EverySet() {}

    /** Returns a pair that all tests share, and so must not destroy. */
    public static KeyPair pair(String set) {
        return PAIRS.computeIfAbsent(set, EverySet::newPair);
    }

    /** Returns new objects for the same keys. */
    public static KeyPair newPair(String set) {
        try {
            if (PROVIDER.parameterSet(set).canGenerate()) {
                return PROVIDER.ntru().generateKeyPair(set, new SeededRandom(set));
            }
            VectorRecord stored = Stream.of("bc-legacy", "sf")
                    .flatMap(dialect -> VectorFile.resource("/known-answers/sves-" + dialect + ".txt").stream())
                    .filter(record -> record.text("set").equals(set))
                    .findFirst()
                    .orElseThrow();
            NtruPrivateKey key = PROVIDER.ntru().rawPrivateKey(set, stored.bytes("privateBlob"));
            return new KeyPair(key.getPublicKey(), key);
        } catch (GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }
}
