package dev.ntrusves.internal.message;

import static dev.ntrusves.internal.message.Aes.BLOCK_BYTES;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Wipe;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;

/**
 * AES-KWP (RFC 5649) on the bare block cipher, for Android, which lacks it.
 *
 * <p>Timing: depends on lengths, and on whether the integrity check as a whole passes.
 */
final class Kwp {
    static final int SEMIBLOCK = 8;

    private static final String ECB = "AES/ECB/NoPadding";
    private static final int MAGIC = 0xA65959A6;
    private static final int ROUNDS = 6;

    private Kwp() {}

    /** Wraps at least one byte. */
    static byte[] wrap(byte[] key, byte[] plain) throws GeneralSecurityException {
        Cipher aes = Aes.start(ECB, Cipher.ENCRYPT_MODE, key, null);
        int semiblocks = (plain.length - 1) / SEMIBLOCK + 1;
        byte[] state = new byte[SEMIBLOCK * (semiblocks + 1)];
        byte[] block = new byte[BLOCK_BYTES];
        try {
            ByteBuffer.wrap(state).putInt(MAGIC).putInt(plain.length).put(plain);
            if (semiblocks == 1) {
                return aes.doFinal(state);
            }
            for (long step = 1; step <= (long) ROUNDS * semiblocks; step++) {
                transform(aes, state, step, block);
                count(state, step);
            }
            return state.clone();
        } finally {
            Wipe.wipe(state);
            Wipe.wipe(block);
        }
    }

    /** Unwraps two or more whole semiblocks, and fails with the same exception as the JDK. */
    static byte[] unwrap(byte[] key, byte[] wrapped) throws GeneralSecurityException {
        Cipher aes = Aes.start(ECB, Cipher.DECRYPT_MODE, key, null);
        int semiblocks = wrapped.length / SEMIBLOCK - 1;
        byte[] state = wrapped.clone();
        byte[] block = new byte[BLOCK_BYTES];
        try {
            if (semiblocks == 1) {
                transform(aes, state, 1, block);
            } else {
                for (long step = (long) ROUNDS * semiblocks; step > 0; step--) {
                    count(state, step);
                    transform(aes, state, step, block);
                }
            }
            return Arrays.copyOfRange(state, SEMIBLOCK, SEMIBLOCK + checkedLength(state));
        } finally {
            Wipe.wipe(state);
            Wipe.wipe(block);
        }
    }

    /** Passes the first semiblock and the one whose turn it is through AES. */
    private static void transform(Cipher aes, byte[] state, long step, byte[] block) throws GeneralSecurityException {
        int offset = SEMIBLOCK * (int) (1 + (step - 1) % (state.length / SEMIBLOCK - 1));
        System.arraycopy(state, 0, block, 0, SEMIBLOCK);
        System.arraycopy(state, offset, block, SEMIBLOCK, SEMIBLOCK);
        aes.update(block, 0, BLOCK_BYTES, block);
        System.arraycopy(block, 0, state, 0, SEMIBLOCK);
        System.arraycopy(block, SEMIBLOCK, state, offset, SEMIBLOCK);
    }

    private static void count(byte[] state, long step) {
        ByteBuffer first = ByteBuffer.wrap(state);
        first.putLong(0, first.getLong(0) ^ step);
    }

    private static int checkedLength(byte[] state) throws IllegalBlockSizeException {
        ByteBuffer first = ByteBuffer.wrap(state);
        int length = first.getInt(Integer.BYTES);
        int padding = state.length - SEMIBLOCK - length;
        int fault = (first.getInt(0) ^ MAGIC) | (padding & -SEMIBLOCK);
        for (int i = 0; i < SEMIBLOCK; i++) {
            fault |= state[state.length - 1 - i] & Masks.less(i, padding & (SEMIBLOCK - 1));
        }
        if (fault != 0) {
            throw new IllegalBlockSizeException("Integrity check failed");
        }
        return length;
    }
}
