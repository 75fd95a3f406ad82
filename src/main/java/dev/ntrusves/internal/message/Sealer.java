package dev.ntrusves.internal.message;

import static dev.ntrusves.internal.message.Aes.BLOCK_BYTES;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.pack.Buffers;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** Encrypts one message as it arrives. GCM writes straight into the caller's buffer, behind room for the header. */
final class Sealer extends LongMessage {
    private final PublicKeyImpl key;
    private final @Nullable SecureRandom random;
    private @Nullable Cipher gcm;
    private byte @Nullable [] unwrittenEncapsulation;
    private int written;

    Sealer(PublicKeyImpl key, @Nullable SecureRandom random) {
        super(key);
        this.key = key;
        this.random = random;
    }

    @Override
    public boolean overflows(int length) {
        return taken() + length > MAX_MESSAGE_BYTES;
    }

    @Override
    public int updateSize(int length) {
        if (length == 0 || overflows(length)) {
            return 0;
        }
        return headerBytes + (int) (taken() + length) / BLOCK_BYTES * BLOCK_BYTES - written; // GCM holds the rest back
    }

    @Override
    public int finishSize(int length) {
        return overflows(length) ? 0 : headerBytes + (int) (taken() + length) + TAG_BYTES - written;
    }

    @Override
    void process(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        int start = out.position();
        Cipher body = gcmBehindHeader(out);
        ByteBuffer plaintext = safeFromOutput(in, out);
        try {
            body.update(lastPiece(body, plaintext, out), out);
        } finally {
            wipeIfCopy(plaintext, in);
        }
        writeHeader(out, start);
    }

    @Override
    void processLast(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        int start = out.position();
        Cipher body = gcmBehindHeader(out);
        ByteBuffer plaintext = safeFromOutput(in, out);
        try {
            body.doFinal(lastPiece(body, plaintext, out), out);
        } finally {
            wipeIfCopy(plaintext, in);
        }
        writeHeader(out, start);
    }

    private static ByteBuffer lastPiece(Cipher body, ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        if (cutsUp(in, out)) {
            while (in.remaining() > Pieces.MAX_BYTES) {
                int length = Pieces.next(in.remaining());
                body.update(in.slice(in.position(), length), out);
                Buffers.skip(in, length);
            }
        }
        return in;
    }

    /** GCM itself allows for overlap only within one call that starts between blocks. */
    private ByteBuffer safeFromOutput(ByteBuffer in, ByteBuffer out) {
        return taken() % BLOCK_BYTES == 0 && !cutsUp(in, out) ? in : apart(in, out);
    }

    @SuppressWarnings({"ReferenceEquality", "ByteBufferBackingArray"}) // a copy has an array of its own
    private static void wipeIfCopy(ByteBuffer plaintext, ByteBuffer in) {
        if (plaintext != in) {
            Wipe.wipe(plaintext.array());
        }
    }

    private Cipher gcmBehindHeader(ByteBuffer out) {
        if (gcm == null) {
            try (KeyTransport transport = new KeyTransport(key.getParameterSet())) {
                byte[] encapsulation = transport.send(key, random);
                try (MessageKey aes = deriveKey(key, encapsulation, transport.secret)) {
                    gcm = aes.gcm(Cipher.ENCRYPT_MODE, aad());
                }
                unwrittenEncapsulation = encapsulation;
            }
            Buffers.skip(out, headerBytes);
        }
        return gcm;
    }

    /** The header goes in last, because the input may lie where it belongs. */
    private void writeHeader(ByteBuffer out, int start) {
        if (unwrittenEncapsulation != null) {
            out.slice(start, headerBytes).put(VERSION).put(unwrittenEncapsulation);
            unwrittenEncapsulation = null;
        }
        written += out.position() - start;
    }
}
