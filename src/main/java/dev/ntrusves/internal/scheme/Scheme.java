package dev.ntrusves.internal.scheme;

import dev.ntrusves.internal.random.RandomSource;
import java.security.InvalidKeyException;

/** SVES or the KEM, with one parameter set: the maker and reader of its keys. Safe to share between threads. */
public interface Scheme {
    /** Makes a key pair. The caller closes the source. */
    PrivateMaterial generate(RandomSource random);

    /** Validates and copies a raw public key. */
    PublicMaterial decodePublic(byte[] raw) throws InvalidKeyException;

    /** Validates and copies a raw private key. Timing: shows only whether, and why, the key is refused. */
    PrivateMaterial decodePrivate(byte[] raw) throws InvalidKeyException;
}
