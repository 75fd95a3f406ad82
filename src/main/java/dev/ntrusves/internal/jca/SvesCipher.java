package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.KeyImpl;
import dev.ntrusves.internal.keys.NamedSet;
import dev.ntrusves.internal.keys.Operations;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.sves.Multiplier;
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
    private static final byte[] NOTHING = new byte[0];

    private Multiplier multiplier = Multiplier.CONSTANT_TIME;
    private byte[] pending = NOTHING;
    private long taken;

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
            multiplier = Multiplier.CONSTANT_TIME;
        } else if (parameters instanceof Multiplication chosen) {
            multiplier = Multiplier.valueOf(chosen.name());
        } else {
            throw new InvalidAlgorithmParameterException("NTRUSVES takes only a " + Multiplication.class.getName());
        }
    }

    @Override
    void check(int mode, KeyImpl candidate) throws InvalidKeyException {
        candidate.require(Algorithm.NTRUSVES);
    }

    @Override
    void reset() {
        Wipe.wipe(pending);
        pending = NOTHING;
        taken = 0;
    }

    @Override
    int updateSize(int length) {
        return 0;
    }

    @Override
    int finishSize(int length) {
        return encrypting() ? set().ciphertextBytes() : set().maxMessageBytes();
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
            in.position(in.limit());
            if (encrypting()) {
                throw Operations.tooLong(set());
            }
        }
    }

    @Override
    void finish(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        long length = taken + in.remaining();
        if (!encrypting()) {
            Operations.checkLength(set(), length);
        } else if (length > set().maxMessageBytes()) {
            throw Operations.tooLong(set());
        } else {
            checkRoom(out, set().ciphertextBytes());
        }
        byte[] block = Arrays.copyOf(pending, (int) length);
        byte[] result = NOTHING;
        try {
            in.get(block, (int) taken, in.remaining());
            result = key() instanceof PublicKeyImpl publicKey
                    ? Operations.encrypt(publicKey, block, random(), multiplier)
                    : Operations.decrypt((PrivateKeyImpl) key(), block, multiplier);
            checkRoom(out, result.length); // only now is a message's length known
            out.put(result);
        } finally {
            Wipe.wipe(block);
            Wipe.wipe(result);
        }
    }

    private boolean encrypting() {
        return key() instanceof PublicKeyImpl;
    }

    private NamedSet set() {
        return key().getParameterSet();
    }
}
