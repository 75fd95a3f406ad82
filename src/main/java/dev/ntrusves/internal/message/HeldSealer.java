package dev.ntrusves.internal.message;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** Collects one message and encrypts it in a single call, for Android, whose GCM writes nothing before the end. */
final class HeldSealer extends LongMessage {
    private final Sealer sealer;
    private byte[] held = {};

    private HeldSealer(PublicKeyImpl key, @Nullable SecureRandom random) {
        super(key);
        sealer = new Sealer(key, random);
    }

    /** The wider type spares a JDK from loading this class to verify the caller. */
    static LongMessage of(PublicKeyImpl key, @Nullable SecureRandom random) {
        return new HeldSealer(key, random);
    }

    @Override
    public boolean overflows(int length) {
        return taken() + length > MAX_MESSAGE_BYTES;
    }

    @Override
    public int updateSize(int length) {
        return 0;
    }

    @Override
    public int finishSize(int length) {
        return overflows(length) ? 0 : sealer.finishSize((int) taken() + length);
    }

    @Override
    void process(ByteBuffer in, ByteBuffer out) {
        hold(in);
    }

    @Override
    void processLast(ByteBuffer in, ByteBuffer out)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        try {
            int length = hold(in);
            sealer.addAad(ByteBuffer.wrap(aad()));
            sealer.finish(ByteBuffer.wrap(held, 0, length), out);
        } finally {
            Wipe.wipe(held);
        }
    }

    /** Appends the input, and returns the length of the message so far. */
    private int hold(ByteBuffer in) {
        int length = (int) taken() + in.remaining();
        if (length > held.length) {
            byte[] outgrown = held;
            held = Arrays.copyOf(outgrown, (int) Math.min(Math.max(length, 2L * outgrown.length), MAX_MESSAGE_BYTES));
            Wipe.wipe(outgrown);
        }
        in.get(held, (int) taken(), in.remaining());
        return length;
    }
}
