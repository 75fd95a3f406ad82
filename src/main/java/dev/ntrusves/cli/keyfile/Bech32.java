package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.internal.ct.Wipe;
import java.util.Arrays;
import java.util.Locale;

/**
 * The Bech32 of BIP 173 as age uses it: whole bytes, and no limit of 90 characters. The caller knows the prefix (the
 * "human-readable part"), so nothing is searched for, and no branch or index depends on the data of a valid string.
 */
final class Bech32 {
    /** No longer line passes through age either. */
    static final int MAX_CHARACTERS = 1 << 16;

    private static final String CHARACTERS = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
    private static final Alphabet LOWER = new Alphabet(CHARACTERS);
    private static final Alphabet UPPER = new Alphabet(CHARACTERS.toUpperCase(Locale.ROOT));
    private static final int[] GENERATOR = {0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
    private static final int DIGIT_BITS = 5;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
    private static final int CHECK_DIGITS = 6;
    private static final String SEPARATOR = "1";

    private Bech32() {}

    /** Returns ASCII text in the letter case of the prefix. */
    static byte[] encode(String prefix, byte[] data) {
        byte[] payload = LOWER.split(data);
        byte[] digits = Arrays.copyOf(payload, payload.length + CHECK_DIGITS);
        Wipe.wipe(payload);
        int checksum = remainder(prefix, digits) ^ 1;
        for (int i = 0; i < CHECK_DIGITS; i++) {
            digits[digits.length - 1 - i] = (byte) ((checksum >>> (DIGIT_BITS * i)) & DIGIT_MASK);
        }
        (prefix.equals(prefix.toLowerCase(Locale.ROOT)) ? LOWER : UPPER).spell(digits);
        byte[] head = (prefix + SEPARATOR).getBytes(US_ASCII);
        byte[] text = Arrays.copyOf(head, head.length + digits.length);
        System.arraycopy(digits, 0, text, head.length, digits.length);
        Wipe.wipe(digits);
        return text;
    }

    /** Reads text that is all in upper or all in lower case. A failure quotes none of it. */
    static byte[] decode(String prefix, byte[] text) throws Failure {
        if (text.length > MAX_CHARACTERS) {
            throw new Failure("it has more than " + MAX_CHARACTERS + " characters");
        }
        Alphabet alphabet = alphabet(prefix + SEPARATOR, text);
        byte[] digits = Arrays.copyOfRange(text, prefix.length() + 1, text.length);
        try {
            if (!alphabet.read(digits)) {
                throw new Failure("it has a character that does not belong, or mixes upper and lower case");
            }
            if (digits.length < CHECK_DIGITS || remainder(prefix, digits) != 1) {
                throw new Failure("its checksum is wrong, so it was changed, cut short or broken into lines");
            }
            return alphabet.join(digits, digits.length - CHECK_DIGITS)
                    .orElseThrow(() -> new Failure("its last character has bits to spare"));
        } finally {
            Wipe.wipe(digits);
        }
    }

    private static Alphabet alphabet(String head, byte[] text) throws Failure {
        if (startsWith(text, head.toLowerCase(Locale.ROOT))) {
            return LOWER;
        }
        if (startsWith(text, head.toUpperCase(Locale.ROOT))) {
            return UPPER;
        }
        throw new Failure("it does not begin with " + head + ", in one letter case");
    }

    private static boolean startsWith(byte[] text, String head) {
        int length = head.length();
        return text.length >= length && Arrays.equals(text, 0, length, head.getBytes(US_ASCII), 0, length);
    }

    private static int remainder(String prefix, byte[] digits) {
        byte[] head = prefix.toLowerCase(Locale.ROOT).getBytes(US_ASCII);
        int remainder = 1;
        for (byte character : head) {
            remainder = step(remainder, character >> DIGIT_BITS);
        }
        remainder = step(remainder, 0);
        for (byte character : head) {
            remainder = step(remainder, character & DIGIT_MASK);
        }
        for (byte digit : digits) {
            remainder = step(remainder, digit);
        }
        return remainder;
    }

    private static int step(int remainder, int digit) {
        int keptBits = DIGIT_BITS * (CHECK_DIGITS - 1);
        int next = ((remainder & ((1 << keptBits) - 1)) << DIGIT_BITS) ^ digit;
        for (int bit = 0; bit < DIGIT_BITS; bit++) {
            next ^= GENERATOR[bit] & -((remainder >>> (keptBits + bit)) & 1);
        }
        return next;
    }
}
