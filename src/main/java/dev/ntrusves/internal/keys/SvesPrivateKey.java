package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Destructible;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.sves.DecryptionKey;
import dev.ntrusves.spec.Multiplication;
import java.io.Serial;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** A private key of the algorithm NTRUSVES. */
public final class SvesPrivateKey extends PrivateKeyImpl {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient SvesSet set;
    final transient DecryptionKey key;

    SvesPrivateKey(SvesSet set, DecryptionKey key) {
        this.set = set;
        this.key = key;
    }

    /** Decrypts one block. */
    public byte[] decrypt(byte[] ciphertext, Multiplication multiplication)
            throws IllegalBlockSizeException, BadPaddingException {
        set.checkCiphertextLength(ciphertext.length);
        try (Opened opened = new Opened(set.dialect().maxDecryptedLen())) {
            set.sves().decrypt(key, ciphertext, multiplication, opened);
            return opened.reveal();
        }
    }

    @Override
    public void receiveSecret(byte[] encapsulation, byte[] secret) {
        try (Opened opened = new Opened(set.dialect().maxDecryptedLen())) {
            set.sves().decrypt(key, encapsulation, Multiplication.CONSTANT_TIME, opened);
            opened.overwriteIfValid(secret);
        }
    }

    @Override
    public SvesPrivateKey forSves() {
        return this;
    }

    @Override
    public SvesSet getParameterSet() {
        return set;
    }

    @Override
    public SvesPublicKey getPublicKey() {
        checkAlive();
        return new SvesPublicKey(set, key.publicKey());
    }

    @Override
    public byte[] getEncoded() {
        return KeyCodecs.pkcs8(this);
    }

    @Override
    void writeRaw(byte[] raw) {
        set.sves().keys.writePrivate(key, raw);
    }

    @Override
    Destructible schemeKey() {
        return key;
    }
}
