package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.pack.Buffers;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/**
 * Decrypts one message, which is held in memory until its tag is checked. Timing: damage to the encapsulation and
 * damage to the body lead to a wrong tag by the same steps. The length and the version are public.
 */
final class Opener extends LongMessage {
    private static final byte[] ZEROS = new byte[1024];

    private final PrivateKeyImpl key;
    private final @Nullable SecureRandom random;
    private final Backlog backlog = new Backlog();

    Opener(PrivateKeyImpl key, @Nullable SecureRandom random) {
        super(key);
        this.key = key;
        this.random = random;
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
    void process(ByteBuffer in, ByteBuffer out) {
        key.checkAlive();
        backlog.add(in);
    }

    @Override
    void processLast(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        // GCM gets this slice alone, since after a wrong tag it may zero a direct buffer from its very start.
        ByteBuffer plain = out.slice(out.position(), finishSize(in.remaining()));
        boolean authentic = messageBytes(in.remaining()) >= 0 && open(in, plain);
        if (!authentic) {
            key.checkAlive();
            throw new AEADBadTagException("Decryption failed");
        }
        Buffers.skip(in, in.remaining());
        Buffers.skip(out, plain.capacity());
    }

    /** Fills {@code plain} and returns true, or leaves no plaintext in it, whatever fails. */
    private boolean open(ByteBuffer in, ByteBuffer plain) throws ShortBufferException, IllegalBlockSizeException {
        // After updates the input lies in several buffers, and the JDK's GCM would need a copy of it in one.
        boolean inPieces = taken() > headerBytes ? Pieces.pay(plain.capacity()) : cutsUp(in, plain);
        backlog.endWith(inPieces ? apart(in, plain) : in);
        byte[] header = new byte[headerBytes];
        backlog.take(header, headerBytes);
        byte[] encapsulation = Arrays.copyOfRange(header, 1, headerBytes);
        boolean released = false;
        try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
            transport.receive(key, encapsulation, random);
            try (MessageKey aes = deriveKey(key.getPublicKey(), encapsulation, transport.secret)) {
                if (header[0] != VERSION) {
                    return false;
                }
                if (inPieces) {
                    decryptInPieces(aes, plain);
                } else {
                    aes.gcm(Cipher.DECRYPT_MODE, aad()).doFinal(backlog.takeAll(), plain);
                }
            }
            key.checkAlive();
            released = true;
            return true;
        } catch (BadPaddingException wrongTag) {
            return false;
        } finally {
            if (!released) {
                zero(plain); // which the JDK omits when it decrypts in place
            }
        }
    }

    /**
     * The JDK's GCM decrypts only a whole message at once, but it encrypts piece by piece. So each piece is decrypted
     * with the bare key stream and encrypted again, which gives the same ciphertext and in the end its true tag.
     */
    private void decryptInPieces(MessageKey aes, ByteBuffer plain)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        Cipher keyStream = aes.keyStream();
        Cipher gcm = aes.gcm(Cipher.ENCRYPT_MODE, aad());
        byte[] sealed = new byte[Pieces.MAX_BYTES + Aes.BLOCK_BYTES];
        byte[] opened = new byte[Pieces.MAX_BYTES];
        byte[] trueTag = new byte[TAG_BYTES]; // secret, since it would make this ciphertext pass
        try {
            while (plain.hasRemaining()) {
                int length = Pieces.next(plain.remaining());
                backlog.take(sealed, length);
                keyStream.update(sealed, 0, length, opened);
                gcm.update(opened, 0, length, sealed);
                plain.put(opened, 0, length);
            }
            byte[] tag = new byte[TAG_BYTES];
            backlog.take(tag, TAG_BYTES);
            int end = gcm.doFinal(sealed, 0);
            System.arraycopy(sealed, end - TAG_BYTES, trueTag, 0, TAG_BYTES);
            if (!MessageDigest.isEqual(trueTag, tag)) {
                throw new AEADBadTagException();
            }
        } finally {
            Wipe.wipe(opened);
            Wipe.wipe(sealed);
            Wipe.wipe(trueTag);
        }
    }

    /** Allocates nothing, since it must work when memory has run out. */
    private static void zero(ByteBuffer plain) {
        Buffers.setLimit(plain, plain.capacity());
        Buffers.setPosition(plain, 0);
        while (plain.hasRemaining()) {
            plain.put(ZEROS, 0, Math.min(ZEROS.length, plain.remaining()));
        }
    }

    private long messageBytes(int length) {
        return taken() + length - headerBytes - TAG_BYTES;
    }
}
