package dev.ntrusves.support;

import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.stream.Stream;

/** The keys and ciphertexts in src/test/resources/stored, one record to a set. */
public final class StoredKeys {
    public static final List<VectorRecord> RECORDS = Stream.of(
                    "/stored/keys.txt", "/stored/composite-keys.txt", "/stored/sf-keys.txt")
            .flatMap(file -> VectorFile.resource(file).stream())
            .toList();

    private StoredKeys() {}

    public static Stream<String> sets() {
        return RECORDS.stream().map(record -> record.text("set"));
    }

    public static VectorRecord of(String set) {
        return RECORDS.stream()
                .filter(record -> record.text("set").equals(set))
                .findFirst()
                .orElseThrow();
    }

    public static NtruPrivateKey privateKey(String set) throws GeneralSecurityException {
        return EverySet.PROVIDER.ntru().decodePrivateKey(of(set).bytes("pkcs8"));
    }
}
