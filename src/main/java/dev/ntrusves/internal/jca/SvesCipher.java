package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesPrivateKey;
import dev.ntrusves.internal.keys.SvesPublicKey;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.pack.Buffers;
import dev.ntrusves.spec.Multiplication;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** The Cipher {@code NTRUSVES}: one block, of which it never holds more. */
final class SvesCipher extends CipherBase {

    private Multiplication multiplication = Multiplication.CONSTANT_TIME;
    private byte[] pending = EMPTY;
    private long taken;

    // After init, one of these two is set.
    private @Nullable SvesPublicKey publicKey;
    private @Nullable SvesPrivateKey privateKey;

    SvesCipher(SetRegistry sets) {
        super(Algorithm.NTRUSVES.name(), sets);
    }

    @Override
    protected void engineSetPadding(String padding) throws NoSuchPaddingException {
        if (!padding.equalsIgnoreCase("SVES3Padding")) {
            super.engineSetPadding(padding);
        }
    }

    @Override
    void configure(@Nullable AlgorithmParameterSpec parameters) throws InvalidAlgorithmParameterException {
        if (parameters == null) {
            multiplication = Multiplication.CONSTANT_TIME;
        } else if (parameters instanceof Multiplication chosen) {
            multiplication = chosen;
        } else {
            throw new InvalidAlgorithmParameterException("NTRUSVES takes only a " + Multiplication.class.getName());
        }
    }

    @Override
    void usePublic(int mode, PublicKeyImpl key) throws InvalidKeyException {
        publicKey = key.forSves();
        privateKey = null;
    }

    @Override
    void usePrivate(int mode, PrivateKeyImpl key) throws InvalidKeyException {
        privateKey = key.forSves();
        publicKey = null;
    }

    @Override
    void reset() {
        Wipe.wipe(pending);
        pending = EMPTY;
        taken = 0;
    }

    @Override
    int updateSize(int length) {
        return 0;
    }

    @Override
    int finishSize(int length) {
        return encrypting() ? set().ciphertextBytes() : set().dialect().maxDecryptedLen();
    }

    @Override
    void update(ByteBuffer in, ByteBuffer out) throws IllegalBlockSizeException {
        int capacity = encrypting() ? set().maxMessageBytes() : set().ciphertextBytes();
        long start = taken;
        taken += in.remaining();
        if (taken <= capacity) {
            if (pending.length == 0) {
                pending = new byte[capacity];
            }
            in.get(pending, (int) start, in.remaining());
        } else { // the count alone makes the next doFinal fail
            Buffers.skip(in, in.remaining());
            if (encrypting()) {
                set().checkMessageLength(taken);
            }
        }
    }

    @Override
    void finish(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        long length = taken + in.remaining();
        if (encrypting()) {
            set().checkMessageLength(length);
            checkRoom(out, set().ciphertextBytes());
        } else {
            set().checkCiphertextLength(length);
        }
        byte[] block = Arrays.copyOf(pending, (int) length);
        byte[] result = EMPTY;
        try {
            in.get(block, (int) taken, in.remaining());
            result = publicKey != null
                    ? publicKey.encrypt(block, random(), multiplication)
                    : initialized(privateKey).decrypt(block, multiplication);
            checkRoom(out, result.length); // only now is a message's length known
            out.put(result);
        } finally {
            Wipe.wipe(block);
            Wipe.wipe(result);
        }
    }

    private boolean encrypting() {
        return publicKey != null;
    }

    private SvesSet set() {
        return publicKey != null
                ? publicKey.getParameterSet()
                : initialized(privateKey).getParameterSet();
    }
}
