package dev.ntrusves.support;

import dev.ntrusves.internal.params.SvesParameters;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Encrypts by {@link PlainSves}, rightly or with one chosen fault. The tests and the timing test share it. */
public final class Forger {
    /** What is wrong with a ciphertext. Each fault but {@link #DM0} gets past every check of decryption except one. */
    public enum Fault {
        /** Nothing. */
        NONE,
        /** The length byte is one too high for the longest message, which the rest of M holds. */
        LENGTH,
        /** A bit is set in the byte after the message. */
        PADDING,
        /** The last bit that M has room for is set. */
        LAST_BIT,
        /** The seed of r is not the message's. */
        BLINDING,
        /** m' is zero. That spoils M too: in most sets nobody can find an unbalanced m' that does not. */
        DM0,
        /** Ternary only: the trits (2, 2) stand for (0, 0), as they do if 8 is cut to three bits. */
        PAIR,
        /** Ternary only: the trit that carries no message is 1. */
        LAST_TRIT;

        /** Tells whether a set can have this fault. */
        public boolean appliesTo(SvesParameters set) {
            return set.p() == 3 || (this != PAIR && this != LAST_TRIT);
        }
    }

    /** One attempt at encryption: the ciphertext, and the digits of m' that decide whether it may be sent. */
    public record Attempt(byte[] ciphertext, int[] mPrime) {}

    private final SvesParameters set;
    private final PlainSves plain;
    private final byte[] hTrunc;
    private final int[] h;

    /** Takes RE2OSP(h). */
    public Forger(SvesParameters set, byte[] packedH) {
        this.set = set;
        plain = new PlainSves(set);
        hTrunc = Arrays.copyOf(packedH, set.hTruncLen());
        h = plain.decode(packedH);
    }

    /** Draws b until m' is balanced, and returns the ciphertext. */
    public byte[] encrypt(byte[] message, Fault fault, Random random) {
        byte[] b = new byte[set.bLen()];
        while (true) {
            random.nextBytes(b);
            Attempt attempt = attempt(message, b, fault);
            if (fault == Fault.DM0 || plain.rarest(attempt.mPrime) >= set.dm0()) {
                return attempt.ciphertext;
            }
        }
    }

    /** Encrypts with a given b, whether or not m' comes out balanced. */
    public Attempt attempt(byte[] message, byte[] b, Fault fault) {
        byte[] m = fault == Fault.LENGTH ? Arrays.copyOf(message, set.maxMsgLen()) : message;
        byte[] length = {(byte) (fault == Fault.LENGTH ? m.length + 1 : m.length)};
        byte[] padded = Arrays.copyOf(PlainSves.join(b, length, m), set.n());
        if (fault == Fault.PADDING) {
            padded[b.length + 1 + m.length] = 0x10;
        }
        int[] t = plain.digits(padded);
        spoil(t, fault);

        byte[] sData = PlainSves.join(set.oid(), m, b, hTrunc);
        if (fault == Fault.BLINDING) {
            sData[0] ^= 1;
        }
        int[] bigR = Plain.multiply(plain.blinding(sData), h, set.q());
        int[] mask = plain.mask(bigR);
        if (plain.spareTrit() == 0) {
            mask[0] = 0;
        }
        int[] mPrime = new int[set.n()];
        Arrays.setAll(mPrime, i -> fault == Fault.DM0 ? 0 : (t[i] + mask[i]) % set.p());
        int[] e = new int[set.n()];
        Arrays.setAll(e, i -> Math.floorMod(bigR[i] + (mPrime[i] == 2 ? -1 : mPrime[i]), set.q()));
        return new Attempt(plain.encode(e), mPrime);
    }

    private void spoil(int[] t, Fault fault) {
        int last = set.n() - 1;
        int first = plain.spareTrit() == 0 ? 1 : 0;
        if (fault == Fault.LAST_BIT) {
            t[set.p() == 2 ? last : first + last - 1] = 1;
        } else if (fault == Fault.LAST_TRIT) {
            t[plain.spareTrit()] = 1;
        } else if (fault == Fault.PAIR) {
            int k = IntStream.range(0, last / 2)
                    .filter(pair -> t[first + 2 * pair] == 0 && t[first + 2 * pair + 1] == 0)
                    .findFirst()
                    .orElseThrow();
            Arrays.fill(t, first + 2 * k, first + 2 * k + 2, 2);
        }
    }
}
