package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KemPrivateKey;
import dev.ntrusves.internal.keys.KemPublicKey;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.message.KeyWrap;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** The Cipher {@code NTRU}, which only wraps and unwraps. In those modes the JCA itself refuses update and doFinal. */
final class KeyWrapCipher extends CipherBase {
    private static final String ONLY_WRAPS =
            "The Cipher NTRU only wraps and unwraps keys; encrypt messages with NTRUwithAES-GCM";

    // After init, one of these two is set.
    private @Nullable KemPublicKey publicKey;
    private @Nullable KemPrivateKey privateKey;

    KeyWrapCipher(SetRegistry sets) {
        super(Algorithm.NTRU.name(), sets);
    }

    @Override
    void usePublic(int mode, PublicKeyImpl key) throws InvalidKeyException {
        publicKey = key.forKem();
        checkWraps(mode);
        privateKey = null;
    }

    @Override
    void usePrivate(int mode, PrivateKeyImpl key) throws InvalidKeyException {
        privateKey = key.forKem();
        checkWraps(mode);
        publicKey = null;
    }

    private static void checkWraps(int mode) throws InvalidKeyException {
        if (mode != Cipher.WRAP_MODE && mode != Cipher.UNWRAP_MODE) {
            throw new InvalidKeyException(ONLY_WRAPS);
        }
    }

    @Override
    byte[] transform(byte[] input) throws GeneralSecurityException {
        return publicKey != null
                ? KeyWrap.wrap(publicKey, input, random())
                : KeyWrap.unwrap(initialized(privateKey), input, random());
    }

    @Override
    void reset() {}

    @Override
    int updateSize(int length) {
        return 0;
    }

    @Override
    int finishSize(int length) {
        return publicKey != null
                ? KeyWrap.wrappedBytes(publicKey.getParameterSet(), length)
                : KeyWrap.unwrappedBytes(initialized(privateKey).getParameterSet(), length);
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
