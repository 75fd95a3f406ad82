package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import java.nio.ByteBuffer;

/**
 * Hashes head || tail, where the length of the head is secret. SVES decryption needs this, since it hashes the
 * recovered message before it knows whether the ciphertext is genuine; a {@link java.security.MessageDigest} branches
 * on the length and copies by it.
 *
 * <p>Timing: the tail is moved into place by masks, the blocks of the longest message are all compressed, and the state
 * after the true last block is kept by mask. No branch or index depends on the head's length.
 */
public final class HiddenLengthDigest {
    private final Compression compression;
    private final int maxHeadLength;
    private final int headLength;
    private final long[] head;
    private final long[] message;
    private final long[] digest;

    /** Takes a head of {@code headLength} bytes, in an array of the greatest length that is zero after them. */
    public HiddenLengthDigest(String algorithm, byte[] head, int headLength, int maxTailLength, Workspace w) {
        this.compression = Compression.of(algorithm, w);
        this.maxHeadLength = head.length;
        this.headLength = headLength;
        int words = blocks(maxTailLength) * compression.blockBytes / Long.BYTES;
        this.head = w.longs(words);
        this.message = w.longs(words);
        this.digest = w.longs((compression.digestBytes + 7) / Long.BYTES);
        toWords(head, head.length, this.head);
    }

    private int blocks(int tailLength) {
        return (maxHeadLength + tailLength + compression.lengthBytes) / compression.blockBytes + 1;
    }

    /** Writes the digest of the head followed by {@code tailLength} bytes. */
    public void digest(byte[] tail, int tailLength, byte[] out, int offset) {
        Wipe.wipe(message);
        toWords(tail, tailLength, message);
        message[tailLength >> 3] |= (long) compression.firstPadding << (56 - 8 * (tailLength & 7));
        moveBehindHead();

        int length = headLength + tailLength;
        int end = length + compression.lengthBytes; // the last block is the one that holds this byte
        int blockWords = compression.blockBytes / Long.BYTES;
        compression.reset();
        for (int block = 0, blocks = blocks(tailLength); block < blocks; block++) {
            int start = block * compression.blockBytes;
            long last = ~Masks.less(end, start) & Masks.less(end, start + compression.blockBytes);
            message[(block + 1) * blockWords - 1] |= compression.trailer(length) & last;
            compression.absorb(message, block * blockWords);
            for (int i = 0; i < digest.length; i++) {
                digest[i] ^= last & (digest[i] ^ compression.digestWord(i));
            }
        }
        for (int i = 0; i < compression.digestBytes; i++) {
            out[offset + i] = (byte) (digest[i >> 3] >>> (56 - 8 * (i & 7)));
        }
    }

    /** Shifts the message by the head's length, a binary digit at a time, and puts the head before it. */
    private void moveBehindHead() {
        for (int digit = 3; 1 << digit <= maxHeadLength; digit++) {
            long move = -(headLength >> digit & 1);
            int step = 1 << (digit - 3);
            for (int i = message.length - 1; i >= step; i--) {
                message[i] ^= move & (message[i] ^ message[i - step]);
            }
            for (int i = 0; i < step; i++) {
                message[i] &= ~move;
            }
        }
        int bits = 8 * (headLength & 7);
        long before = 0;
        for (int i = 0; i < message.length; i++) {
            long word = message[i];
            message[i] = head[i] | word >>> bits | before << 1 << (63 - bits);
            before = word;
        }
    }

    private static void toWords(byte[] bytes, int length, long[] words) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        for (int i = 0; i < length >> 3; i++) {
            words[i] = buffer.getLong(Long.BYTES * i);
        }
        for (int i = length & -8; i < length; i++) {
            words[i >> 3] |= (bytes[i] & 0xffL) << (56 - 8 * (i & 7));
        }
    }
}
