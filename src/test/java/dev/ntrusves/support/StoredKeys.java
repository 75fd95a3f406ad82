package dev.ntrusves.support;

import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.util.List;

/** The keys and ciphertexts of src/test/resources/stored/keys.txt, one record to a set. */
public final class StoredKeys {
    public static final List<VectorRecord> RECORDS = VectorFile.resource("/stored/keys.txt");

    private StoredKeys() {}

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
