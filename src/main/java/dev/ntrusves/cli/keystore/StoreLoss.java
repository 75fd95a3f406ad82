package dev.ntrusves.cli.keystore;

import dev.ntrusves.cli.io.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Optional;

/**
 * Finds what a keystore file holds that the JDK passes over without a word. It needs no list of such things: it has
 * the JDK write what it loaded, and compares the two files.
 */
final class StoreLoss {
    /** In JKS and JCEKS, the number of entries follows the magic number and the version. */
    private static final int COUNT_OFFSET = 2 * Integer.BYTES;

    private static final int MAX_NAMED = 3;

    private StoreLoss() {}

    /** Describes the first few things in {@code file} that are missing from the store loaded from it. */
    static Optional<String> find(byte[] file, KeyStore loaded, char[] password)
            throws Failure, GeneralSecurityException {
        byte[] rewritten = encode(loaded, password);
        if (loaded.getType().equalsIgnoreCase("PKCS12")) {
            List<Pkcs12Bag> kept = Pkcs12Bag.readAll(rewritten, password);
            return Pkcs12Bag.readAll(file, password).stream()
                    .flatMap(bag -> bag.lossIn(kept).stream())
                    .distinct()
                    .limit(MAX_NAMED)
                    .reduce((some, next) -> some + " and " + next);
        }
        // The other types copy each entry as it is, though in another order.
        if (ByteBuffer.wrap(file).getInt(COUNT_OFFSET) != loaded.size()) {
            return Optional.of("an entry that has the name of another");
        }
        int missing = file.length - rewritten.length;
        return missing > 0 ? Optional.of(missing + " bytes that belong to no entry") : Optional.empty();
    }

    static byte[] encode(KeyStore store, char[] password) throws Failure, GeneralSecurityException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            store.store(out, password);
        } catch (IOException e) {
            throw new Failure("this JDK cannot write all that the keystore holds", e);
        }
        return out.toByteArray();
    }
}
