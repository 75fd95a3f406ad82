package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.hash.HiddenLengthDigest;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Opened;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;

/**
 * Encryption and decryption with the NAEP padding, for every family and dialect: Buchmann et al., Appendix A. The step
 * numbers are those of docs/sves.md.
 */
final class Naep {
    /** An attempt of a valid set succeeds at least every other time, so only a broken source uses up this many. */
    static final int MAX_ATTEMPTS = 256;

    private final SvesParameters set;
    private final byte[] oid;
    private final Ring ring;
    private final RingCodec codec;
    private final Digits digits;
    private final Bpgm bpgm;
    private final Mgf mgf;

    Naep(SvesParameters set, Bpgm bpgm, Mgf mgf) {
        this.set = set;
        this.bpgm = bpgm;
        this.mgf = mgf;
        oid = set.oid();
        ring = Ring.of(set.n());
        codec = new RingCodec(set);
        digits = set.p() == 2 ? new BinaryDigits(set) : new TernaryDigits(set);
    }

    /** Timing: shows the message's length, and the number of attempts, each of which has a fresh b. */
    byte[] encrypt(SvesPublicKey key, byte[] m, RandomSource random, Multiplier multiplier) {
        MessageDigest hash = newHash();
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try (Workspace w = ring.borrow()) {
                // Steps 1 and 2: M = b || len(m) || m || zeros.
                byte[] b = w.bytes(set.bLen());
                random.fill(b);
                byte[] padded = w.bytes(digits.paddedBytes());
                System.arraycopy(b, 0, padded, 0, b.length);
                padded[b.length] = (byte) m.length;
                System.arraycopy(m, 0, padded, b.length + 1, m.length);

                // Steps 3 and 4: sData = oid || m || b || hTrunc gives r, and R = r * h.
                byte[] sData = w.bytes(oid.length + set.maxMsgLen() + tailBytes());
                System.arraycopy(oid, 0, sData, 0, oid.length);
                System.arraycopy(m, 0, sData, oid.length, m.length);
                int length = writeTail(padded, key, sData, oid.length + m.length);
                int[] e = key.blind(bpgm.generate(Seed.of(hash, sData, length), w), multiplier, w);

                // Steps 5 to 7: m' = M + MGF(R) mod p, and e = R + m'.
                int[] mPrime = w.polynomial();
                digits.conceal(padded, mgf.mask(e, hash, w), mPrime, w);
                if (digits.isBalanced(mPrime) != 0) {
                    add(e, mPrime, 1);
                    return codec.encode(e);
                }
            } finally {
                hash.reset();
            }
        }
        throw new ProviderException("The random source is broken: " + MAX_ATTEMPTS + " draws in a row were unusable");
    }

    /**
     * Timing: after the public step 1, hides the key, the message, its length and which checks held.
     */
    void decrypt(SvesPrivateKey key, byte[] ciphertext, Multiplier multiplier, Opened opened) {
        byte[] m = opened.room();
        MessageDigest hash = newHash();
        try (Workspace w = ring.borrow()) {
            int[] e = w.polynomial();
            if (!codec.decode(ciphertext, e)) {
                return;
            }

            // Steps 2 and 3: m' = f * e mod p.
            int[] mPrime = key.timesF(e, multiplier, w);
            digits.reduce(mPrime);
            key.divideByF(mPrime, w);
            int valid = digits.isBalanced(mPrime);

            // Steps 4 and 5: R = e - m', and M = m' - MGF(R) mod p.
            int[] bigR = e;
            add(bigR, mPrime, -1);
            byte[] padded = w.bytes(digits.paddedBytes());
            valid &= digits.reveal(mPrime, mgf.mask(bigR, hash, w), padded, w);

            // Step 6: take M apart. A length out of range gives way to the greatest.
            int claimed = padded[set.bLen()] & 0xff;
            int fits = ~Masks.less(m.length, claimed);
            int length = Masks.select(fits, claimed, m.length);
            byte[] head = w.bytes(oid.length + m.length);
            valid &= fits & takeMessage(padded, length, head);

            // Step 7: the same message must give the same R.
            byte[] tail = w.bytes(tailBytes());
            writeTail(padded, key.publicMaterial(), tail, 0);
            var sData = new HiddenLengthDigest(set.hash(), head, oid.length + length, tail.length, w);
            SmallPolynomial r = bpgm.generate(Seed.ofHiddenLength(hash, sData, tail), w);
            valid &= equal(key.publicMaterial().blind(r, multiplier, w), bigR);

            for (int i = 0; i < m.length; i++) {
                m[i] = (byte) (head[oid.length + i] & valid);
            }
            opened.conclude(length, valid);
        } finally {
            hash.reset();
        }
    }

    private int tailBytes() {
        return set.bLen() + set.hTruncLen() + Seed.COUNTER_BYTES;
    }

    /** Writes b || hTrunc and returns where they end. */
    private int writeTail(byte[] padded, SvesPublicKey key, byte[] out, int at) {
        System.arraycopy(padded, 0, out, at, set.bLen());
        key.copyRing(out, at + set.bLen(), set.hTruncLen());
        return at + set.bLen() + set.hTruncLen();
    }

    /** Sets {@code head} to oid || m || zeros, and returns the mask of M being zero after m. */
    private int takeMessage(byte[] padded, int length, byte[] head) {
        System.arraycopy(oid, 0, head, 0, oid.length);
        int start = set.bLen() + 1;
        int rest = 0;
        for (int i = 0; i < set.maxMsgLen(); i++) {
            int inside = Masks.less(i, length);
            head[oid.length + i] = (byte) (padded[start + i] & inside);
            rest |= padded[start + i] & ~inside;
        }
        for (int i = start + set.maxMsgLen(); i < padded.length; i++) {
            rest |= padded[i];
        }
        return Masks.zero(rest);
    }

    /** Adds sign * m' to a, modulo q. */
    private void add(int[] a, int[] mPrime, int sign) {
        int q = set.q();
        for (int i = 0; i < a.length; i++) {
            int sum = a[i] + sign * mPrime[i];
            a[i] = sum + (q & (sum >> 31)) - (q & ((q - 1 - sum) >> 31));
        }
    }

    private static int equal(int[] a, int[] b) {
        int difference = 0;
        for (int i = 0; i < a.length; i++) {
            difference |= a[i] ^ b[i];
        }
        return Masks.zero(difference);
    }

    private MessageDigest newHash() {
        try {
            return MessageDigest.getInstance(set.hash());
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException("This JVM has no " + set.hash(), e);
        }
    }
}
