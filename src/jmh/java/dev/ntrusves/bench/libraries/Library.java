package dev.ntrusves.bench.libraries;

import java.util.Arrays;

/**
 * One way of calling one implementation on one parameter set, with public keys of type E and private keys of type D.
 * A KEM fits too: it ignores the message and sends a secret of its own.
 */
interface Library<E, D> {
    record Pair<E, D>(E publicKey, D privateKey) {}

    /** A ciphertext and what decrypting it must give. */
    record Sent(byte[] ciphertext, byte[] plaintext) {}

    interface Encryptor {
        Sent encrypt(byte[] message) throws Exception;
    }

    interface Decryptor {
        byte[] decrypt(byte[] ciphertext) throws Exception;
    }

    Pair<E, D> generate() throws Exception;

    /** Does all that an application does before its first message, the JCA's lookup included. */
    Encryptor encryptor(E key) throws Exception;

    Decryptor decryptor(D key) throws Exception;

    byte[] encodePublic(E key);

    E decodePublic(byte[] encoding) throws Exception;

    byte[] encodePrivate(D key);

    D decodePrivate(byte[] encoding) throws Exception;

    /** Returns a ciphertext that has been seen to decrypt correctly. */
    default byte[] roundTrip(E publicKey, D privateKey, byte[] message) throws Exception {
        Sent sent = encryptor(publicKey).encrypt(message);
        if (!Arrays.equals(sent.plaintext(), decryptor(privateKey).decrypt(sent.ciphertext()))) {
            throw new IllegalStateException(getClass().getSimpleName() + " failed a round trip");
        }
        return sent.ciphertext();
    }
}
