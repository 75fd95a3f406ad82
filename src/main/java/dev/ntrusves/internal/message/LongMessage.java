package dev.ntrusves.internal.message;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.pack.Buffers;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/**
 * One NTRUwithAES-GCM message on its way in or out. The format, in docs/formats.md, is
 *
 * <pre>version byte || encapsulation || AES-256-GCM ciphertext || 16-byte tag</pre>
 *
 * <p>An object serves a single message, so no two can share a key. Callers provide the room that the size methods name.
 */
public abstract sealed class LongMessage permits Sealer, HeldSealer, Opener {
    /** The longest message. The JDK's GCM fails at 2 GiB, and the whole ciphertext must fit one array. */
    public static final int MAX_MESSAGE_BYTES = Integer.MAX_VALUE - 4095;

    static final byte VERSION = 1;
    static final int TAG_BYTES = 16;

    private static final String LABEL = "ntrusves NTRUwithAES-GCM";

    /** The length of the version byte and the encapsulation. */
    final int headerBytes;

    private final ByteArrayOutputStream aad = new ByteArrayOutputStream(0);
    private long taken;

    LongMessage(KeyImpl key) {
        headerBytes = 1 + key.getParameterSet().ciphertextBytes();
    }

    /** Refuses a key that cannot protect a message. */
    public static void check(KeyImpl key) throws InvalidKeyException {
        KeyTransport.check(key);
    }

    /** Begins to encrypt under a key that has passed {@link #check}. */
    public static LongMessage sealing(PublicKeyImpl key, @Nullable SecureRandom random) {
        return Platform.ANDROID ? HeldSealer.of(key, random) : new Sealer(key, random);
    }

    /** Begins to decrypt under such a key. */
    public static LongMessage opening(PrivateKeyImpl key, @Nullable SecureRandom random) {
        return new Opener(key, random);
    }

    /** Encrypts a whole message. */
    public static byte[] seal(PublicKeyImpl key, byte[] message, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException {
        check(key);
        try {
            return sealing(key, null).inOneCall(message, aad);
        } catch (BadPaddingException e) {
            throw new ProviderException("Encryption checks no tag", e);
        }
    }

    /** Decrypts a whole message. */
    public static byte[] open(PrivateKeyImpl key, byte[] sealed, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        check(key);
        return opening(key, null).inOneCall(sealed, aad);
    }

    /** Returns the refusal of a message beyond {@link #MAX_MESSAGE_BYTES}. */
    public static IllegalBlockSizeException tooLong() {
        return new IllegalBlockSizeException("NTRUwithAES-GCM takes messages of at most " + MAX_MESSAGE_BYTES
                + " bytes; Ntru.sealStream and the command-line tool encrypt files of any size");
    }

    /** Tells whether the message itself has begun. */
    public final boolean hasInput() {
        return taken > 0;
    }

    /** Adds associated data, all of which comes before the message. */
    public final void addAad(ByteBuffer data) {
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        aad.writeBytes(bytes);
    }

    /** Tells whether this much more input would pass the limit. */
    public abstract boolean overflows(int length);

    /** Returns exactly how much {@link #update} writes for this much input. */
    public abstract int updateSize(int length);

    /** Returns exactly how much {@link #finish} writes for this much input, unless it fails. */
    public abstract int finishSize(int length);

    /** Takes all of {@code in}. Input beyond the limit is dropped, and dooms the message. */
    public final void update(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        int length = in.remaining();
        if (length > 0 && !overflows(length)) {
            process(in, out);
        }
        Buffers.skip(in, in.remaining());
        taken += length;
    }

    /** Takes the last of the input and ends the message. */
    public final void finish(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        if (overflows(in.remaining())) {
            throw tooLong();
        }
        processLast(in, out);
    }

    private byte[] inOneCall(byte[] input, byte[] associated) throws IllegalBlockSizeException, BadPaddingException {
        addAad(ByteBuffer.wrap(associated));
        byte[] output = new byte[finishSize(input.length)];
        try {
            finish(ByteBuffer.wrap(input), ByteBuffer.wrap(output));
            return output;
        } catch (ShortBufferException e) {
            throw new ProviderException("The output was sized for this input", e);
        } catch (Throwable failure) {
            Wipe.wipe(output);
            throw failure;
        }
    }

    /** Returns how much input the message has had so far. */
    final long taken() {
        return taken;
    }

    final byte[] aad() {
        return aad.toByteArray();
    }

    abstract void process(ByteBuffer in, ByteBuffer out) throws ShortBufferException;

    abstract void processLast(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException;

    /** Tells whether this input goes to GCM in {@link Pieces}. Between direct buffers the JDK cuts it up itself. */
    static boolean cutsUp(ByteBuffer in, ByteBuffer out) {
        return Pieces.pay(in.remaining()) && !(in.isDirect() && out.isDirect());
    }

    /**
     * Returns the input, or a copy if it may share memory with the output. Output that runs ahead of the input,
     * as it does behind a header or after bytes were held back, would overwrite what has not yet been read.
     */
    @SuppressWarnings("ByteBufferBackingArray") // the arrays are compared, not read
    static ByteBuffer apart(ByteBuffer in, ByteBuffer out) {
        boolean onHeap = in.hasArray() && out.hasArray();
        boolean separate = onHeap ? in.array() != out.array() : in.isDirect() != out.isDirect();
        if (separate) {
            return in;
        }
        ByteBuffer copy = ByteBuffer.allocate(in.remaining()).put(in);
        Buffers.setPosition(copy, 0);
        return copy;
    }

    /**
     * Derives the message's key and nonce. The KEM's secret depends on neither the public key nor
     * the encapsulation, so the context binds both.
     */
    static MessageKey deriveKey(PublicKeyImpl key, byte[] encapsulation, byte[] secret) {
        List<byte[]> parts = List.of(
                LABEL.getBytes(US_ASCII),
                new byte[] {VERSION},
                key.getParameterSet().name().getBytes(US_ASCII),
                key.getRaw(),
                encapsulation);
        int length = 0;
        for (byte[] part : parts) {
            length += Integer.BYTES + part.length;
        }
        ByteBuffer context = ByteBuffer.allocate(length);
        for (byte[] part : parts) {
            context.putInt(part.length).put(part);
        }
        return new MessageKey(secret, context.array());
    }
}
