package dev.ntrusves.bench.libraries;

import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.EncryptionPublicKey;
import net.sf.ntru.encrypt.NtruEncrypt;

/** net.sf.ntru, which has no provider, makes its own SecureRandom and needs the whole pair to decrypt. */
final class NetSfNtru implements Library<EncryptionPublicKey, EncryptionKeyPair> {
    private final NtruEncrypt ntru;
    private final boolean threaded;

    /** {@code threaded} lets key generation use a second thread, as it does by default. */
    NetSfNtru(PeerSet set, boolean threaded) throws ReflectiveOperationException {
        this.ntru = new NtruEncrypt((EncryptionParameters)
                EncryptionParameters.class.getField(set.name()).get(null));
        this.threaded = threaded;
    }

    @Override
    public Pair<EncryptionPublicKey, EncryptionKeyPair> generate() {
        EncryptionKeyPair pair = threaded ? ntru.generateKeyPair() : ntru.generateKeyPairSingleThread();
        return new Pair<>(pair.getPublic(), pair);
    }

    @Override
    public Encryptor encryptor(EncryptionPublicKey key) {
        return message -> new Sent(ntru.encrypt(message, key), message);
    }

    @Override
    public Decryptor decryptor(EncryptionKeyPair key) {
        return ciphertext -> ntru.decrypt(ciphertext, key);
    }

    @Override
    public byte[] encodePublic(EncryptionPublicKey key) {
        return key.getEncoded();
    }

    @Override
    public EncryptionPublicKey decodePublic(byte[] encoding) {
        return new EncryptionPublicKey(encoding);
    }

    @Override
    public byte[] encodePrivate(EncryptionKeyPair key) {
        return key.getEncoded();
    }

    @Override
    public EncryptionKeyPair decodePrivate(byte[] encoding) {
        return new EncryptionKeyPair(encoding);
    }
}
