package dev.ntrusves.internal.hash;

import dev.ntrusves.internal.ct.Workspace;

/**
 * The block function of a hash, which {@link java.security.MessageDigest} does not expose, and how that hash pads.
 * An instance holds one running state in borrowed scratch space. Timing: independent of the data.
 */
abstract class Compression {
    /** The length of a block, a multiple of 8. */
    final int blockBytes;
    /** The bytes that end the last block with the message's length: 8 or 16, or 0 in a sponge. */
    final int lengthBytes;
    /** The byte that follows the message. */
    final int firstPadding;

    final int digestBytes;

    Compression(int blockBytes, int lengthBytes, int firstPadding, int digestBytes) {
        this.blockBytes = blockBytes;
        this.lengthBytes = lengthBytes;
        this.firstPadding = firstPadding;
        this.digestBytes = digestBytes;
    }

    static Compression of(String algorithm, Workspace w) {
        return switch (algorithm) {
            case "SHA-1" -> new Sha1Compression(w);
            case "SHA-256" -> new Sha256Compression(w);
            case "SHA-512" -> new Sha512Compression(w);
            case "SHA3-256" -> new Sha3Compression(32, w);
            case "SHA3-512" -> new Sha3Compression(64, w);
            default -> throw new IllegalArgumentException("Unknown hash " + algorithm);
        };
    }

    /** Returns what is ORed into the last word of the last block. */
    long trailer(int messageBytes) {
        return 8L * messageBytes;
    }

    /** Starts a message. */
    abstract void reset();

    /** Takes in the block that starts at {@code words[from]}. Words are big-endian. */
    abstract void absorb(long[] words, int from);

    /** Returns bytes 8i to 8i + 7 of the digest, big-endian, if the last block has just been absorbed. */
    abstract long digestWord(int i);

    /** Cuts eight words into the sixteen that SHA-1 and SHA-256 start their schedule with. */
    static void halve(long[] words, int from, int[] schedule) {
        for (int i = 0; i < 8; i++) {
            schedule[2 * i] = (int) (words[from + i] >>> 32);
            schedule[2 * i + 1] = (int) words[from + i];
        }
    }

    static long join(int high, int low) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }
}
