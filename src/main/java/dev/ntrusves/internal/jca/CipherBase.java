package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.pack.Buffers;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** What our three Ciphers share: initialisation, key wrapping, and every form of update and doFinal reduced to one. */
abstract class CipherBase extends CipherSpi {
    static final byte[] EMPTY = new byte[0];

    /** The most that {@code crypto.policy=limited} allows, reported for sets that have no estimate. */
    private static final int UNKNOWN_STRENGTH = 128;

    /** No set claims more, and a policy that allows AES-256 is meant to allow them all. */
    private static final int MAX_STRENGTH = 256;

    private final String name;
    private final SetRegistry sets;
    private @Nullable Key given;

    /** Our form of the private key that was given, which is ours to wipe if it is a copy. */
    private @Nullable PrivateKeyImpl adopted;

    private @Nullable SecureRandom random;

    /** Whether a call has failed midway, so that the message in progress lacks some of its input. */
    private boolean incomplete;

    CipherBase(String name, SetRegistry sets) {
        this.name = name;
        this.sets = sets;
    }

    /** Takes the key of {@code init} to encrypt or wrap with, or refuses a key or a mode that it does not serve. */
    abstract void usePublic(int mode, PublicKeyImpl key) throws InvalidKeyException;

    /** The same to decrypt or unwrap. */
    abstract void usePrivate(int mode, PrivateKeyImpl key) throws InvalidKeyException;

    /** Forgets the message in progress. */
    abstract void reset();

    /** Returns exactly how much {@link #update} writes. */
    abstract int updateSize(int length);

    /** Returns the most that {@link #finish} writes. */
    abstract int finishSize(int length);

    /** Returns what {@code getOutputSize} answers. */
    int outputSize(int length) {
        return finishSize(length);
    }

    /** Takes all the input. The output has room for {@link #updateSize}. */
    abstract void update(ByteBuffer in, ByteBuffer out) throws ShortBufferException, IllegalBlockSizeException;

    /** Ends the message. If the output is too short it throws before it has changed any state. */
    abstract void finish(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException;

    /** Refuses associated data, unless this Cipher takes some at this point of a message. */
    void checkAad() {
        throw new UnsupportedOperationException(name + " takes no associated data");
    }

    /** Takes associated data that {@link #checkAad} has allowed. */
    void addAad(ByteBuffer data) {}

    /** Takes the parameters of {@code init}. */
    void configure(@Nullable AlgorithmParameterSpec parameters) throws InvalidAlgorithmParameterException {
        if (parameters != null) {
            throw new InvalidAlgorithmParameterException(name + " takes no parameters");
        }
    }

    /** Wraps or unwraps the encoding of a key. */
    byte[] transform(byte[] input) throws GeneralSecurityException {
        return engineDoFinal(input, 0, input.length);
    }

    /** Returns the key that a subclass holds for the present mode. The JCA makes no call before {@code init}. */
    static <K> K initialized(@Nullable K key) {
        if (key == null) {
            throw new IllegalStateException("The Cipher is not initialized");
        }
        return key;
    }

    final @Nullable SecureRandom random() {
        return random;
    }

    static void checkRoom(ByteBuffer out, int needed) throws ShortBufferException {
        if (out.remaining() < needed) {
            throw new ShortBufferException("The output needs " + needed + " bytes, got " + out.remaining());
        }
    }

    @Override
    protected final void engineSetMode(String mode) throws NoSuchAlgorithmException {
        if (!mode.equalsIgnoreCase("None") && !mode.equalsIgnoreCase("ECB")) {
            throw new NoSuchAlgorithmException(name + " has no mode " + mode + "; use None or ECB");
        }
    }

    @Override
    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        if (!padding.equalsIgnoreCase("NoPadding")) {
            throw new NoSuchPaddingException(name + " has no padding " + padding + "; use NoPadding");
        }
    }

    @Override
    protected final int engineGetBlockSize() {
        return 0;
    }

    @Override
    protected final byte @Nullable [] engineGetIV() {
        return null;
    }

    @Override
    protected final @Nullable AlgorithmParameters engineGetParameters() {
        return null;
    }

    @Override
    protected final int engineGetKeySize(Key any) throws InvalidKeyException {
        KeyImpl ours = Keys.adopt(any, sets);
        Keys.discardCopy(ours, any);
        return Math.min(ours.getParameterSet().strength().orElse(UNKNOWN_STRENGTH), MAX_STRENGTH);
    }

    @Override
    protected final int engineGetOutputSize(int length) {
        return incomplete ? 0 : outputSize(length);
    }

    @Override
    protected final void engineInit(int mode, Key newKey, SecureRandom newRandom) throws InvalidKeyException {
        try {
            engineInit(mode, newKey, (AlgorithmParameterSpec) null, newRandom);
        } catch (InvalidAlgorithmParameterException e) {
            throw new ProviderException("No Cipher of ours requires parameters", e);
        }
    }

    @Override
    protected final void engineInit(
            int mode, Key newKey, @Nullable AlgorithmParameters parameters, SecureRandom newRandom)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        if (parameters != null) {
            throw new InvalidAlgorithmParameterException(name + " takes no AlgorithmParameters");
        }
        engineInit(mode, newKey, newRandom);
    }

    @Override
    protected final void engineInit(
            int mode, Key newKey, @Nullable AlgorithmParameterSpec parameters, SecureRandom newRandom)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        beginMessage();
        discardKey();
        configure(parameters);
        random = newRandom;
        if (mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE) {
            usePublic(mode, Keys.adoptPublic(newKey, sets));
            return;
        }
        given = newKey;
        try {
            adopted = Keys.adoptPrivate(newKey, sets);
            usePrivate(mode, adopted);
        } catch (Throwable failure) {
            discardKey();
            throw failure;
        }
    }

    private void discardKey() {
        Keys.discardCopy(adopted, given);
        adopted = null;
        given = null;
    }

    @Override
    protected final void engineUpdateAAD(byte[] data, int offset, int length) {
        checkAad();
        beginInput();
        addAad(slice(data, offset, length));
        incomplete = false;
    }

    @Override
    protected final void engineUpdateAAD(ByteBuffer data) {
        checkAad();
        beginInput();
        addAad(data);
        incomplete = false;
    }

    @Override
    protected final byte[] engineUpdate(byte[] input, int offset, int length) {
        beginInput();
        byte[] output = new byte[updateSize(length)];
        try {
            takeInput(slice(input, offset, length), ByteBuffer.wrap(output));
            return output;
        } catch (ShortBufferException e) {
            throw new ProviderException("The output was sized for this input", e);
        }
    }

    @Override
    protected final int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
            throws ShortBufferException {
        beginInput();
        return takeInput(slice(input, offset, length), rest(output, outputOffset));
    }

    @Override
    protected final int engineUpdate(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        beginInput();
        return takeInput(in, out);
    }

    /** Marks the message as incomplete until the call has taken its input, so that any failure leaves it marked. */
    private void beginInput() {
        checkComplete();
        incomplete = true;
    }

    private int takeInput(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
        int size = updateSize(in.remaining());
        try {
            checkRoom(out, size);
            update(in, out);
        } catch (ShortBufferException nothingTaken) {
            incomplete = false;
            throw nothingTaken;
        } catch (IllegalBlockSizeException tooLong) {
            incomplete = false; // the input has been counted, so doFinal refuses it too
            // The JCA lets update throw nothing checked, and CipherOutputStream swallows what doFinal throws.
            throw new ProviderException(tooLong.getMessage(), tooLong);
        }
        incomplete = false;
        return size;
    }

    private void checkComplete() {
        if (incomplete) {
            throw new IllegalStateException(
                    "An earlier call failed, so this message is lost; call init to start again");
        }
    }

    private void beginMessage() {
        reset();
        incomplete = false;
    }

    @Override
    protected final byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
            throws IllegalBlockSizeException, BadPaddingException {
        byte[] output = EMPTY;
        try {
            checkComplete();
            output = new byte[finishSize(length)];
            int written = endMessage(slice(input, offset, length), ByteBuffer.wrap(output));
            byte[] result = written == output.length ? output : Arrays.copyOf(output, written);
            output = result == output ? EMPTY : output;
            return result;
        } catch (ShortBufferException e) {
            throw new ProviderException("The output was sized for this input", e);
        } finally {
            Wipe.wipe(output); // unless it is the result
            beginMessage();
        }
    }

    @Override
    protected final int engineDoFinal(byte @Nullable [] input, int offset, int length, byte[] output, int outputOffset)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        ByteBuffer in;
        ByteBuffer out;
        try {
            in = slice(input, offset, length);
            out = rest(output, outputOffset);
        } catch (Throwable failure) {
            beginMessage();
            throw failure;
        }
        return engineDoFinal(in, out);
    }

    /** After ShortBufferException the caller may repeat the call. After anything else a new message begins. */
    @Override
    protected final int engineDoFinal(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        int inputStart = in.position();
        boolean repeatable = false;
        try {
            checkComplete();
            return endMessage(in, out);
        } catch (ShortBufferException e) {
            repeatable = true;
            Buffers.setPosition(in, inputStart);
            throw e;
        } finally {
            if (!repeatable) {
                beginMessage();
            }
        }
    }

    private int endMessage(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        int start = out.position();
        finish(in, out);
        return out.position() - start;
    }

    @Override
    protected final byte[] engineWrap(Key toWrap) throws IllegalBlockSizeException, InvalidKeyException {
        byte[] encoding = Keys.encoding(toWrap);
        try {
            return transform(encoding);
        } catch (IllegalBlockSizeException e) {
            throw e;
        } catch (GeneralSecurityException e) {
            throw new InvalidKeyException("The key cannot be wrapped", e);
        } finally {
            Wipe.wipe(encoding);
        }
    }

    /** Every fault of the wrapped bytes ends on one line, with no cause, whether decryption or decoding found it. */
    @Override
    protected final Key engineUnwrap(byte[] wrapped, String algorithm, int type)
            throws InvalidKeyException, NoSuchAlgorithmException {
        UnwrappedKeys builder = new UnwrappedKeys(algorithm, type, sets);
        byte[] encoding = EMPTY;
        Key unwrapped;
        try {
            encoding = transform(wrapped);
            unwrapped = builder.build(encoding);
        } catch (GeneralSecurityException e) {
            unwrapped = null;
        } finally {
            Wipe.wipe(encoding);
        }
        if (unwrapped == null) {
            throw new InvalidKeyException("Unwrapping failed");
        }
        return unwrapped;
    }

    private static ByteBuffer slice(byte @Nullable [] input, int offset, int length) {
        return input == null ? ByteBuffer.wrap(EMPTY) : ByteBuffer.wrap(input, offset, length);
    }

    private static ByteBuffer rest(byte @Nullable [] output, int offset) {
        return output == null || offset > output.length
                ? ByteBuffer.wrap(EMPTY)
                : ByteBuffer.wrap(output, offset, output.length - offset);
    }
}
