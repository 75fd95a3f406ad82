package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.ct.Masks;
import java.util.Optional;

/**
 * Writes bytes as digits of a few bits each, top bit first, and digits as characters. Library codecs look each one up
 * in a table; here no branch or index depends on a byte, a digit or a character.
 */
public final class Alphabet {
    private final byte[] characters;
    private final int bits;

    /** @param characters one for each digit, in order; their number is a power of two, up to 64 */
    public Alphabet(String characters) {
        this.characters = characters.getBytes(US_ASCII);
        bits = Integer.numberOfTrailingZeros(characters.length());
    }

    /** Returns the digits, the last one filled up with zero bits. */
    public byte[] split(byte[] bytes) {
        byte[] digits = new byte[(Byte.SIZE * bytes.length + bits - 1) / bits];
        regroup(bytes, bytes.length, Byte.SIZE, digits, bits);
        return digits;
    }

    /** Returns the bytes of the first digits, or nothing unless {@link #split} could have written them. */
    public Optional<byte[]> join(byte[] digits, int count) {
        int spare = count * bits % Byte.SIZE;
        if (spare >= bits || (spare > 0 && (digits[count - 1] & ((1 << spare) - 1)) != 0)) {
            return Optional.empty();
        }
        byte[] bytes = new byte[count * bits / Byte.SIZE];
        regroup(digits, count, bits, bytes, Byte.SIZE);
        return Optional.of(bytes);
    }

    /** Replaces each digit with its character. */
    public void spell(byte[] digits) {
        for (int i = 0; i < digits.length; i++) {
            int character = 0;
            for (int digit = 0; digit < characters.length; digit++) {
                character |= Masks.equal(digits[i], digit) & characters[digit];
            }
            digits[i] = (byte) character;
        }
    }

    /** Replaces each character with its digit, and tells whether all of them had one. */
    public boolean read(byte[] text) {
        int allKnown = -1;
        for (int i = 0; i < text.length; i++) {
            int value = 0;
            int known = 0;
            for (int digit = 0; digit < characters.length; digit++) {
                int match = Masks.equal(text[i], characters[digit]);
                value |= match & digit;
                known |= match;
            }
            text[i] = (byte) value;
            allKnown &= known;
        }
        return allKnown != 0;
    }

    /** Fills the target, with zero bits once the source has run out. */
    private static void regroup(byte[] source, int count, int sourceBits, byte[] target, int targetBits) {
        int window = 0;
        int held = 0;
        int next = 0;
        for (int i = 0; i < target.length; i++) {
            for (; held < targetBits; held += sourceBits) {
                window = (window << sourceBits) | (next < count ? source[next++] & 0xff : 0);
            }
            held -= targetBits;
            target[i] = (byte) ((window >>> held) & ((1 << targetBits) - 1));
        }
    }
}
