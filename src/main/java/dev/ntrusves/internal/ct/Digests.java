package dev.ntrusves.internal.ct;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;

/** The JDK's hashes. */
public final class Digests {
    private Digests() {}

    /** Returns a new digest of an algorithm that every Java platform has. */
    public static MessageDigest get(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException("No installed provider offers " + algorithm, e);
        }
    }
}
