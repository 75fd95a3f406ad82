package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.message.LongMessage;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** The Cipher {@code NTRUwithAES-GCM}. Each doFinal ends a message, and the next gets a key of its own. */
final class LongMessageCipher extends CipherBase {
    static final String NAME = "NTRUwithAES-GCM";

    private static final int MAX_EXACT_SIZE = 64 * 1024;

    private @Nullable LongMessage message;

    // After init, one of these two is set.
    private @Nullable PublicKeyImpl publicKey;
    private @Nullable PrivateKeyImpl privateKey;

    LongMessageCipher(SetRegistry sets) {
        super(NAME, sets);
    }

    @Override
    void usePublic(int mode, PublicKeyImpl key) throws InvalidKeyException {
        LongMessage.check(key);
        publicKey = key;
        privateKey = null;
    }

    @Override
    void usePrivate(int mode, PrivateKeyImpl key) throws InvalidKeyException {
        LongMessage.check(key);
        privateKey = key;
        publicKey = null;
    }

    @Override
    void reset() {
        message = null;
    }

    /**
     * Exact, except in the middle of a long decryption. JDK 17's cipher streams ask before every update and allocate
     * anew whenever the answer has grown, which takes quadratic time unless it grows in leaps.
     */
    @Override
    int outputSize(int length) {
        int exact = finishSize(length);
        if (length == 0 || exact - length <= MAX_EXACT_SIZE) {
            return exact;
        }
        long leap = Integer.highestOneBit(exact) / 2;
        return (int) Math.min((exact + leap - 1) / leap * leap, LongMessage.MAX_MESSAGE_BYTES);
    }

    @Override
    void checkAad() {
        if (message != null && message.hasInput()) {
            throw new IllegalStateException("Associated data must come before the message");
        }
    }

    @Override
    void addAad(ByteBuffer data) {
        message().addAad(data);
    }

    @Override
    int updateSize(int length) {
        return message().updateSize(length);
    }

    @Override
    int finishSize(int length) {
        return message().finishSize(length);
    }

    @Override
    void update(ByteBuffer in, ByteBuffer out) throws ShortBufferException, IllegalBlockSizeException {
        message().update(in, out);
        if (publicKey != null && message().overflows(0)) {
            throw LongMessage.tooLong();
        }
    }

    @Override
    void finish(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        checkRoom(out, finishSize(in.remaining()));
        message().finish(in, out);
    }

    private LongMessage message() {
        if (message == null) {
            message = publicKey != null
                    ? LongMessage.sealing(publicKey, random())
                    : LongMessage.opening(initialized(privateKey), random());
        }
        return message;
    }
}
