package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Destructible;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.kem.ReceivingKey;
import dev.ntrusves.internal.params.KemParameters;
import java.io.Serial;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** A private key of the algorithm NTRU. */
public final class KemPrivateKey extends PrivateKeyImpl {
    @Serial
    private static final long serialVersionUID = 1L;

    private final transient KemSet set;
    final transient ReceivingKey key;

    KemPrivateKey(KemSet set, ReceivingKey key) {
        this.set = set;
        this.key = key;
    }

    /** Recovers a secret. Only the 2017 set reports damage; the others return an unrelated secret. */
    public byte[] decapsulate(byte[] encapsulation) throws IllegalBlockSizeException, BadPaddingException {
        set.checkCiphertextLength(encapsulation.length);
        try (Opened opened = new Opened(KemParameters.SECRET_BYTES)) {
            key.decapsulate(encapsulation, opened);
            return opened.reveal();
        }
    }

    @Override
    public void receiveSecret(byte[] encapsulation, byte[] secret) {
        try (Opened opened = new Opened(KemParameters.SECRET_BYTES)) {
            key.decapsulate(encapsulation, opened);
            opened.overwriteIfValid(secret);
        }
    }

    @Override
    public KemPrivateKey forKem() {
        return this;
    }

    @Override
    public KemSet getParameterSet() {
        return set;
    }

    @Override
    public KemPublicKey getPublicKey() {
        checkAlive();
        return new KemPublicKey(set, key.publicKey());
    }

    @Override
    public byte[] getEncoded() {
        return KeyCodecs.pkcs8(this);
    }

    @Override
    void writeRaw(byte[] raw) {
        key.writeRaw(raw);
    }

    @Override
    Destructible schemeKey() {
        return key;
    }
}
