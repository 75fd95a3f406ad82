package dev.ntrusves.internal.message;

import dev.ntrusves.internal.keys.PrivateKeyImpl;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/**
 * Decrypts one message, which GCM holds in memory until its tag is checked. Timing: damage to the encapsulation and
 * damage to the body lead to a wrong tag by the same steps. The length and the version are public.
 */
final class Opener extends LongMessage {
    private final PrivateKeyImpl key;
    private final @Nullable SecureRandom random;
    private final ByteBuffer header;
    private @Nullable Cipher gcm;

    Opener(PrivateKeyImpl key, @Nullable SecureRandom random) {
        super(key);
        this.key = key;
        this.random = random;
        header = ByteBuffer.allocate(headerBytes);
    }

    @Override
    public boolean overflows(int length) {
        return messageBytes(length) > MAX_MESSAGE_BYTES;
    }

    @Override
    public int updateSize(int length) {
        return 0;
    }

    @Override
    public int finishSize(int length) {
        return overflows(length) ? 0 : (int) Math.max(0, messageBytes(length));
    }

    @Override
    void process(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        Cipher body = gcmAfterHeader(in);
        if (body != null) {
            body.update(in, out);
        }
    }

    @Override
    void processLast(ByteBuffer in, ByteBuffer out) throws ShortBufferException, BadPaddingException {
        int start = out.position();
        boolean authentic = isAuthentic(in, out);
        if (key.isDestroyed()) { // since the header was opened
            for (int i = start; i < out.position(); i++) {
                out.put(i, (byte) 0);
            }
            out.position(start);
            key.checkAlive();
        }
        if (!authentic) {
            throw new AEADBadTagException("Decryption failed");
        }
    }

    private boolean isAuthentic(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        Cipher body = messageBytes(in.remaining()) < 0 ? null : gcmAfterHeader(in);
        if (body == null || header.get(0) != VERSION) {
            return false;
        }
        try {
            body.doFinal(taken() > headerBytes ? apart(in, out) : in, out);
            return true;
        } catch (BadPaddingException | IllegalBlockSizeException e) {
            return false;
        }
    }

    /** Moves input into the header, and returns null until that is whole. */
    private @Nullable Cipher gcmAfterHeader(ByteBuffer in) {
        if (gcm == null) {
            int length = Math.min(in.remaining(), header.remaining());
            in.get(header.array(), header.position(), length);
            if (!header.position(header.position() + length).hasRemaining()) {
                byte[] encapsulation = Arrays.copyOfRange(header.array(), 1, headerBytes);
                try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
                    transport.receive(key, encapsulation, random);
                    gcm = startGcm(Cipher.DECRYPT_MODE, key.getPublicKey(), encapsulation, transport.secret);
                }
            }
        }
        return gcm;
    }

    private long messageBytes(int length) {
        return taken() + length - headerBytes - TAG_BYTES;
    }
}
