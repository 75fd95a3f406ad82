package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.hybrid.KeyWrap;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import javax.crypto.Cipher;

/** The Cipher {@code NTRU}, which only wraps and unwraps. In those modes the JCA itself refuses update and doFinal. */
final class KeyWrapCipher extends CipherBase {
    private static final String ONLY_WRAPS =
            "The Cipher NTRU only wraps and unwraps keys; encrypt messages with NTRUwithAES-GCM";

    KeyWrapCipher(SetRegistry sets) {
        super(Algorithm.NTRU.name(), sets);
    }

    @Override
    void check(int mode, KeyImpl candidate) throws InvalidKeyException {
        candidate.require(Algorithm.NTRU);
        if (mode != Cipher.WRAP_MODE && mode != Cipher.UNWRAP_MODE) {
            throw new InvalidKeyException(ONLY_WRAPS);
        }
    }

    @Override
    byte[] transform(byte[] input) throws GeneralSecurityException {
        return key() instanceof PublicKeyImpl publicKey
                ? KeyWrap.wrap(publicKey, input, random())
                : KeyWrap.unwrap((PrivateKeyImpl) key(), input, random());
    }

    @Override
    void reset() {}

    @Override
    int updateSize(int length) {
        return 0;
    }

    @Override
    int finishSize(int length) {
        return KeyWrap.outputBytes(key(), length);
    }

    @Override
    void update(ByteBuffer in, ByteBuffer out) {
        throw new IllegalStateException(ONLY_WRAPS);
    }

    @Override
    void finish(ByteBuffer in, ByteBuffer out) {
        throw new IllegalStateException(ONLY_WRAPS);
    }
}
